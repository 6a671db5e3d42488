import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { listed } from "@shared/authoring/witness_parts.ts";

/** The meetings of each room. All the rooms are in use when the last one opens. */
export const witness: Witness<[intervals: number[][]], number[][][]> = {
  find(intervals) {
    const rooms: number[][][] = [];
    for (const meeting of intervals.toSorted(([a], [b]) => a - b)) {
      const free = rooms.find((room) => room[room.length - 1][1] <= meeting[0]);
      if (free) free.push(meeting);
      else rooms.push([meeting]);
    }
    return rooms;
  },
  proves(rooms, intervals) {
    ensure(rooms.flat().sort().join() === intervals.toSorted().join(), "each meeting has a room");
    ensure(
      rooms.every((room) => room.every(([start], i) => i === 0 || room[i - 1][1] <= start)),
      "a room has no clash",
    );
    const [[busiest]] = rooms.at(-1)!;
    return intervals.filter(([start, end]) => start <= busiest && busiest < end).length;
  },
  show: (rooms) => ({
    says: `that many meetings are on at time ${rooms.at(-1)![0][0]}`,
    notes: rooms.slice(0, 8).map((room, i) =>
      `Room ${i + 1}: ${listed(room.map((meeting) => `[${meeting}]`))}`
    ),
  }),
};
