package twinpad.nes.debug;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.cartridge.Chips;

/**
 * Finds the byte that holds something, by narrowing all of RAM down as the game moves on or back.
 */
public final class RamSearch {
  /** How a byte must compare, with what it held at the last step or with a number. */
  public enum Test {
    EQUAL,
    CHANGED,
    GREATER,
    LESS
  }

  /** A byte that is still in question, by its {@linkplain Places place}. */
  public record Candidate(int place, int value) {}

  private static final int MOST_STEPS = 50;

  private final Deque<List<Candidate>> earlier = new ArrayDeque<>();
  private List<Candidate> candidates = new ArrayList<>();

  /** Starts with every byte of the console's RAM and the cartridge's. */
  public RamSearch(NesProbe probe) {
    for (int place = 0; place < Chips.RAM_SIZE; place++) {
      candidates.add(new Candidate(place, probe.peekPlace(place)));
    }
    for (int place = Places.PRG_RAM; probe.peekPlace(place) >= 0; place++) {
      candidates.add(new Candidate(place, probe.peekPlace(place)));
    }
  }

  /** With the values of the last step. */
  public List<Candidate> candidates() {
    return candidates;
  }

  /** A negative {@code number} compares each byte with its value at the last step. */
  public void narrow(NesProbe probe, Test test, int number) {
    List<Candidate> left = new ArrayList<>();
    for (Candidate candidate : candidates) {
      int now = probe.peekPlace(candidate.place());
      int other = number < 0 ? candidate.value() : number;
      boolean stays =
          switch (test) {
            case EQUAL -> now == other;
            case CHANGED -> now != other;
            case GREATER -> now > other;
            case LESS -> now < other;
          };
      if (stays) {
        left.add(new Candidate(candidate.place(), now));
      }
    }
    earlier.push(candidates);
    if (earlier.size() > MOST_STEPS) {
      earlier.removeLast();
    }
    candidates = left;
  }

  public boolean canUndo() {
    return !earlier.isEmpty();
  }

  public void undo() {
    candidates = canUndo() ? earlier.pop() : candidates;
  }
}
