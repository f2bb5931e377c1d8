// Takes the place of the Hand for a reader who has no cards.

export class NoHand extends EventTarget {
  selected = [];

  autoArrange() {}

  redraw() {}
}
