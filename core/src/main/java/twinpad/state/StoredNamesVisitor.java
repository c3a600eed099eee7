package twinpad.state;

/** A visitor that knows what files call each field, whatever the code calls it now. */
abstract class StoredNamesVisitor extends NamingVisitor {
  private final StateLayout layout;

  StoredNamesVisitor(StateLayout layout) {
    this.layout = layout;
  }

  final String storedName(String name) {
    return layout.storedName(fullName(name));
  }
}
