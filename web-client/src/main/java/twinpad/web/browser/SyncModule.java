package twinpad.web.browser;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import twinpad.saves.Reply;
import twinpad.saves.Storage;
import twinpad.web.sync.SyncApp;
import twinpad.web.sync.SyncPlatform;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** What sync's Worker loads. The player loads none of it. */
public final class SyncModule {
  private SyncModule() {}

  /** The object through which {@code worker/sync.js} offers the browser's services. */
  public interface SyncHost extends JSObject {
    @JSProperty
    String getPageUrl();

    @JSProperty
    String getTabId();

    @JSProperty
    String getDeviceName();

    @JSProperty
    Host.Database getStorage();

    void show(String view, JSObject model);

    void post(byte[] call, Host.BytesCallback answered, Host.Callback failed);

    void after(int millis, Host.Callback action);

    double now();

    byte[] randomBytes(int count);

    void slotsChanged();

    void biosChanged();

    void goOn(String id, boolean paused);

    void goOnTogether(String id);

    void tell(String news);
  }

  @JSExport
  public static SyncApp createSync(SyncHost host, Host.Callback started) {
    SyncApp sync = new SyncApp(new HostPlatform(host));
    sync.start(started::call);
    return sync;
  }

  private static final class HostPlatform implements SyncPlatform, SyncPlatform.TabPlayer {
    private final SyncHost host;

    HostPlatform(SyncHost host) {
      this.host = host;
    }

    @Override
    public Whereabouts whereabouts() {
      return new Whereabouts(host.getPageUrl(), host.getTabId(), host.getDeviceName());
    }

    @Override
    public TabPlayer player() {
      return this;
    }

    @Override
    public void show(View view, Model model) {
      host.show(view.wireName(), JsValues.object(model.values()));
    }

    @Override
    public Storage storage() {
      return new IndexedStorage(host.getStorage());
    }

    @Override
    public void post(byte[] call, Reply<byte[]> reply) {
      host.post(call, reply::done, () -> reply.failed("There is no answer."));
    }

    @Override
    public void after(int millis, Runnable action) {
      host.after(millis, action::run);
    }

    @Override
    public double now() {
      return host.now();
    }

    @Override
    public byte[] randomBytes(int count) {
      return host.randomBytes(count);
    }

    @Override
    public void slotsChanged() {
      host.slotsChanged();
    }

    @Override
    public void biosChanged() {
      host.biosChanged();
    }

    @Override
    public void goOn(String id, boolean paused) {
      host.goOn(id, paused);
    }

    @Override
    public void goOnTogether(String id) {
      host.goOnTogether(id);
    }

    @Override
    public void tell(String news) {
      host.tell(news);
    }
  }
}
