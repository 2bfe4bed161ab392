// LeetCode's `Queue` and `Deque`. The browser page supplies them too.

class Deque {
  #items;
  constructor(items = []) {
    this.#items = [...items];
  }
  static fromArray = (items) => new Deque(items);
  pushBack = (item) => (this.#items.push(item), this);
  pushFront = (item) => (this.#items.unshift(item), this);
  popBack = () => this.#items.pop() ?? null;
  popFront = () => this.#items.shift() ?? null;
  front = () => this.#items[0] ?? null;
  back = () => this.#items.at(-1) ?? null;
  size = () => this.#items.length;
  isEmpty = () => this.#items.length === 0;
  toArray = () => [...this.#items];
  clear = () => void (this.#items = []);
  enqueue = this.pushBack;
  push = this.pushBack;
  dequeue = this.popFront;
  pop = this.popFront;
}

module.exports = { Deque, Queue: Deque };
