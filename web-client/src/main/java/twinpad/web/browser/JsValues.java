package twinpad.web.browser;

import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;
import twinpad.web.viewmodel.Model;

/** Java's values as plain JavaScript ones. */
final class JsValues {
  private JsValues() {}

  static JSObject object(Map<String, ?> values) {
    JSMapLike<JSObject> object = JSObjects.create();
    for (Map.Entry<String, ?> entry : values.entrySet()) {
      object.set(entry.getKey(), of(entry.getValue()));
    }
    return object;
  }

  private static JSObject of(Object value) {
    if (value instanceof String text) {
      return JSString.valueOf(text);
    }
    if (value instanceof Double number) {
      return JSNumber.valueOf(number);
    }
    if (value instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    if (value instanceof byte[] bytes) {
      return Int8Array.copyFromJavaArray(bytes);
    }
    if (value instanceof Model model) {
      return object(model.values());
    }
    JSArray<JSObject> array = new JSArray<>();
    for (Object row : (List<?>) value) {
      array.push(of(row));
    }
    return array;
  }
}
