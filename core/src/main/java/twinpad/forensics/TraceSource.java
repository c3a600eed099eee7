package twinpad.forensics;

import twinpad.bytes.BadInputException;

/** A trace that can be read from its start any number of times: a file, or a stream so far. */
public interface TraceSource {
  /** What to call it, such as its file's name. */
  String label();

  /** Some of the bytes from this offset on, or none if there are no more for now. */
  byte[] read(long offset) throws BadInputException;
}
