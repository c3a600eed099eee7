package twinpad.forensics;

import org.jspecify.annotations.Nullable;

/** Goes through pages in order, up to the first moment at which peers differ. */
final class Agreement {
  /** How many moments agreed. */
  long frames;

  @Nullable Moment last;
  @Nullable Row split;

  void add(HashPage page) {
    if (split != null) {
      return;
    }
    long agreed = page.shared & (Long.lowestOneBit(page.differing) - 1);
    frames += Long.bitCount(agreed);
    if (agreed != 0) {
      last = Moment.at(page.first + HashPage.SIZE - 1 - Long.numberOfLeadingZeros(agreed));
    }
    if (page.differing != 0) {
      split = page.row(Long.numberOfTrailingZeros(page.differing));
    }
  }
}
