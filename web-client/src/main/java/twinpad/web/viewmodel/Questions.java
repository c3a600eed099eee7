package twinpad.web.viewmodel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.teavm.jso.JSExport;

/** Questions in a dialog, one after the other. Cancelling one does nothing. */
public final class Questions {
  private record Question(String text, List<Choice> choices) {}

  private final Page page;
  private final Deque<Question> waiting = new ArrayDeque<>();

  /** Each answer has its own number, so a double click cannot also answer the next question. */
  private int firstId;

  public Questions(Page page) {
    this.page = page;
  }

  public void ask(String text, List<Choice> choices) {
    for (Question question : waiting) {
      if (question.text.equals(text)) {
        return;
      }
    }
    waiting.add(new Question(text, choices));
    publish();
  }

  @JSExport
  public void answer(String id) {
    Question question = waiting.peek();
    int index = Integer.parseInt(id) - firstId;
    if (question != null && index >= 0 && index < question.choices.size()) {
      cancel();
      question.choices.get(index).action().run();
    }
  }

  @JSExport
  public void cancel() {
    Question question = waiting.poll();
    firstId += question == null ? 0 : question.choices.size();
    publish();
  }

  private void publish() {
    Question question = waiting.isEmpty() ? new Question("", List.of()) : waiting.element();
    List<Model> rows = new ArrayList<>();
    for (Choice choice : question.choices) {
      rows.add(
          new Model()
              .put(Key.ID, Integer.toString(firstId + rows.size()))
              .put(Key.LABEL, choice.label()));
    }
    page.show(
        View.QUESTION,
        new Model()
            .put(Key.OPEN, !rows.isEmpty())
            .put(Key.TEXT, question.text)
            .put(Key.ROWS, rows));
  }
}
