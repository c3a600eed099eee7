package twinpad.state;

/** Something whose state can be copied, hashed, compared and stored. */
public interface Stateful {
  /**
   * Names every field that affects what happens next, and assigns each the value that the visitor
   * returns. The fields visited, and their order, never depend on the values. Fields that follow
   * from these are marked {@link Derived} and are rebuilt here when {@link StateVisitor#loading}.
   */
  void visit(StateVisitor state);

  /** How the fields are hashed and stored. Only the layout of the whole subject counts. */
  default StateLayout layout() {
    return StateLayout.AS_VISITED;
  }
}
