const SHORT = 64;

/** The numbers of the recipes that hold a word or a food. Most lists are short, and a typed array would cost them more. */
export class PostingList {
  length = 0;
  items: number[] | Uint32Array = [];

  push(recipe: number): void {
    if (this.length >= SHORT && this.length === this.items.length) {
      const larger = new Uint32Array(Math.ceil(this.length * 1.5));
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = recipe;
  }
}
