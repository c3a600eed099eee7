// Lists what is wrong with the layout, given the insets of the screen's notch and home bar.
({ left, right, bottom }) => {
  const faults = [];
  const picture = document.querySelector('#screen').getBoundingClientRect();
  const front = document.querySelector('dialog[open], .solid:not([hidden])');
  const overlaps = (box) => Math.min(box.right, picture.right) - Math.max(box.left, picture.left) > 1
    && Math.min(box.bottom, picture.bottom) - Math.max(box.top, picture.top) > 1;
  const shown = (selector) => [...(front ?? document).querySelectorAll(selector)].filter((each) => each.checkVisibility());

  for (const control of shown('button, a, select, input:not(.unseen), label:has(.unseen), .touch [data-bit]')) {
    const name = control.ariaLabel ?? (control.textContent.trim() || control.outerHTML.slice(0, 60));
    // Lists scroll. Nothing else may need to.
    if (control.closest('.panel > section, .home, .notices, dialog')) control.scrollIntoView({ block: 'center' });
    const box = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width}x${box.height}`);
    if (box.left < left - 0.5 || box.right > innerWidth - right + 0.5 || box.top < -0.5 || box.bottom > innerHeight - bottom + 0.5) {
      faults.push(`${name} is not inside the screen`);
    } else if (!control.contains(onTop)) faults.push(`${name} is hidden by ${onTop?.className}`);
    if (!front && !control.closest('.curtain') && overlaps(box)) faults.push(`${name} covers the picture`);
  }
  for (const part of shown('.notices, .panel, .deck')) {
    if (overlaps(part.getBoundingClientRect())) faults.push(`${part.className} covers the picture`);
  }
  for (const card of shown('.curtain .card')) {
    if (card.scrollHeight > card.clientHeight + 1) faults.push(`the card "${card.innerText}" is clipped`);
  }
  for (const title of shown('.home strong')) {
    for (const { 0: word, index } of title.textContent.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(title.firstChild, index);
      range.setEnd(title.firstChild, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
    }
  }
  for (const list of document.querySelectorAll('.panel > section, .home, .notices, dialog')) list.scrollTop = 0;
  return faults;
};
