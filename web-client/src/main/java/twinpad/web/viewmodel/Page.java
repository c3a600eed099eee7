package twinpad.web.viewmodel;

/** The page, as the player's logic sees it. */
public interface Page {
  /** Replaces what the parts of the page that are bound to this view show. */
  void show(View view, Model model);

  void download(String fileName, byte[] file);
}
