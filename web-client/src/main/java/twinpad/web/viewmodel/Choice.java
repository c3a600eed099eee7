package twinpad.web.viewmodel;

/** A button that a notice or a question offers. */
public record Choice(String label, Runnable action) {}
