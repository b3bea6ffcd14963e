// Finding the few largest of many numbers, which is several times quicker than sorting them all.

/** The places of the heaviest weights, heaviest first. Of two equal ones, the earlier comes first. */
export function heaviest(weights: readonly number[], count: number): number[] {
  const places: number[] = [];
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i];
    if (places.length < count) places.push(i);
    else if (!(weight > weights[places[count - 1]])) continue;
    let at = places.length - 1;
    for (; at > 0 && weights[places[at - 1]] < weight; at--) places[at] = places[at - 1];
    places[at] = i;
  }
  return places;
}

/** The least of the `count` largest values, of which there must be so many. It reorders them (Hoare's quickselect). */
export function leastOfLargest(values: number[], count: number): number {
  const goal = count - 1;
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[goal];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] > pivot) i++;
      while (values[j] < pivot) j--;
      if (i > j) break;
      const value = values[i];
      values[i++] = values[j];
      values[j--] = value;
    }
    if (j < goal) low = i;
    if (goal < i) high = j;
  }
  return values[goal];
}
