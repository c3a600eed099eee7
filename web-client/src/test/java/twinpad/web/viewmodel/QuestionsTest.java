package twinpad.web.viewmodel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuestionsTest {
  @Test
  void aSecondQuestionWaitsAndADoubleClickDoesNotAnswerIt() {
    RecordingPage page = new RecordingPage();
    Questions questions = new Questions(page);
    List<String> answered = new ArrayList<>();
    for (String text : List.of("One?", "One?", "Two?")) {
      questions.ask(text, List.of(new Choice("Yes", () -> answered.add(text))));
    }
    String yes = page.column("question", "rows", "id").get(0);
    questions.answer(yes);
    questions.answer(yes);
    assertThat(answered).containsExactly("One?");
    assertThat(page.value("question", "text")).isEqualTo("Two?");
  }
}
