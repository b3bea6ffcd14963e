/** A network with one layer of rectified units and one logistic output, as plain JSON. */
export interface Network {
  inputs: number;
  /** For each unit, its weight for each input and then its bias. The units are a multiple of four. */
  hidden: number[];
  /** A weight for each unit, and then the bias. */
  output: number[];
}

/** Gives the network's prediction, from 0 to 1, for a row of inputs. */
export function predictor(network: Network): (row: ArrayLike<number>) => number {
  const { inputs } = network;
  const hidden = Float64Array.from(network.hidden);
  const output = Float64Array.from(network.output);
  const units = output.length - 1;
  const width = inputs + 1;
  const [places, values] = [new Int32Array(inputs), new Float64Array(inputs)];
  return (row) => {
    // Rows are of many kinds, which makes reading them slow, and hold many zeros. So each is read once.
    let count = 0;
    for (let i = 0; i < inputs; i++) {
      values[count] = row[i];
      if (values[count] !== 0) places[count++] = i;
    }
    let logit = output[units];
    // Four sums at a time do not wait for each other, which is three times as fast.
    for (let unit = 0, at = 0; unit < units; unit += 4, at += 4 * width) {
      let a = hidden[at + inputs];
      let b = hidden[at + width + inputs];
      let c = hidden[at + 2 * width + inputs];
      let d = hidden[at + 3 * width + inputs];
      for (let next = 0; next < count; next++) {
        const i = places[next];
        const value = values[next];
        a += value * hidden[at + i];
        b += value * hidden[at + width + i];
        c += value * hidden[at + 2 * width + i];
        d += value * hidden[at + 3 * width + i];
      }
      if (a > 0) logit += a * output[unit];
      if (b > 0) logit += b * output[unit + 1];
      if (c > 0) logit += c * output[unit + 2];
      if (d > 0) logit += d * output[unit + 3];
    }
    return 1 / (1 + Math.exp(-logit));
  };
}

export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));
