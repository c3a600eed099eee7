package twinpad.state;

/** A visitor that knows each field's full name, such as {@code apu.pulse1.timer}. */
public abstract class NamingVisitor extends StateVisitor {
  private String prefix = "";

  @Override
  public final void part(String name, Stateful component) {
    String outer = prefix;
    prefix = outer + name + ".";
    component.visit(this);
    prefix = outer;
  }

  protected final String fullName(String name) {
    return prefix + name;
  }
}
