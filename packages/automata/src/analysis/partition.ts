/** A partition of the numbers below `size` into blocks, which can only be split further. */

/** Each block is a stretch of one array, with its marked members at the front. */
export class Partition {
  /** The block of each member. */
  readonly blockOf: Int32Array;
  /** How many blocks there are. They are numbered in the order in which they were made. */
  count = 1;
  private readonly members: Int32Array;
  private readonly position: Int32Array;
  private readonly begin: Int32Array;
  private readonly end: Int32Array;
  private readonly marked: Int32Array;
  private readonly touched: number[] = [];

  constructor(size: number) {
    this.members = new Int32Array(size).map((_, member) => member);
    this.position = this.members.slice();
    this.blockOf = new Int32Array(size);
    this.begin = new Int32Array(size);
    this.end = new Int32Array(size).fill(size, 0, 1);
    this.marked = new Int32Array(size);
  }

  /** A copy of a block's members. */
  membersOf(block: number): number[] {
    const members: number[] = [];
    for (let at = this.begin[block] as number; at < (this.end[block] as number); at++) {
      members.push(this.members[at] as number);
    }
    return members;
  }

  /** Marks a member, at most once between two splits. */
  mark(member: number): void {
    const { members, position, marked } = this;
    const block = this.blockOf[member] as number;
    const already = marked[block] as number;
    const from = position[member] as number;
    const to = (this.begin[block] as number) + already;
    const displaced = members[to] as number;
    members[from] = displaced;
    position[displaced] = from;
    members[to] = member;
    position[member] = to;
    marked[block] = already + 1;
    if (already === 0) this.touched.push(block);
  }

  /** Parts marked members from unmarked ones. The smaller part of a block is the new one. */
  split(): void {
    const { begin, end, marked, touched } = this;
    for (let block = touched.pop(); block !== undefined; block = touched.pop()) {
      const first = begin[block] as number;
      const last = end[block] as number;
      const cut = first + (marked[block] as number);
      marked[block] = 0;
      if (cut === last) continue;
      const part = this.count++;
      if (cut - first <= last - cut) [begin[part], end[part], begin[block]] = [first, cut, cut];
      else [begin[part], end[part], end[block]] = [cut, last, cut];
      for (let at = begin[part] as number; at < (end[part] as number); at++) {
        this.blockOf[this.members[at] as number] = part;
      }
    }
  }
}
