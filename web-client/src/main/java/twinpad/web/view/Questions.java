package twinpad.web.view;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;

/** One question at a time, in a dialog. Cancelling it does nothing. */
public final class Questions {
  private final Page page;
  private List<Choice> choices = List.of();

  public Questions(Page page) {
    this.page = page;
  }

  public void ask(String question, List<Choice> answers) {
    choices = answers;
    List<Model> rows = new ArrayList<>();
    for (Choice choice : answers) {
      rows.add(new Model().put("id", Integer.toString(rows.size())).put("label", choice.label()));
    }
    page.show(
        "question",
        new Model().put("open", !rows.isEmpty()).put("text", question).put("rows", rows));
  }

  @JSExport
  public void answer(String id) {
    int index = Integer.parseInt(id);
    if (index < choices.size()) {
      Choice chosen = choices.get(index);
      cancel();
      chosen.action().run();
    }
  }

  @JSExport
  public void cancel() {
    ask("", List.of());
  }
}
