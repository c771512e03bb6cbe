package dev.karakuri.clip.internal;

/** The times of a block's rows, with an index that finds the row for a time without a cursor. Immutable. */
final class RowTimes {
    private final double[] times;
    private final double bucketsPerSecond;
    /** For each bucket of time, the last row that lies in an earlier bucket. */
    private final int[] rowsBefore;

    RowTimes(double[] times) {
        this.times = times;
        double end = times[times.length - 1];
        bucketsPerSecond = end > 0 ? times.length / end : 0;
        rowsBefore = new int[times.length + 2];
        for (int bucket = 0, row = 0; bucket < rowsBefore.length; bucket++) {
            while (row + 1 < times.length && bucketOf(times[row + 1]) < bucket) row++;
            rowsBefore[bucket] = row;
        }
    }

    /** The last row at or before a time, or the first row. */
    int rowAt(double time) {
        int bucket = bucketOf(time);
        int low = rowsBefore[bucket];
        int high = rowsBefore[bucket + 1];
        while (high - low > 1) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= time) low = middle;
            else high = middle - 1;
        }
        // The last choice is a coin toss, so it is made without a branch: the sign of the difference picks the row.
        return high + ((low - high) & (int) (Double.doubleToRawLongBits(time - times[high]) >> (Long.SIZE - 1)));
    }

    /** How far a time lies from a row to the next: 0 before that row, and after the last. */
    float fraction(int row, double time) {
        double past = time - times[row];
        return past <= 0 || row + 1 == times.length ? 0 : (float) (past / (times[row + 1] - times[row]));
    }

    private int bucketOf(double time) {
        return Math.max(0, Math.min((int) (time * bucketsPerSecond), times.length));
    }
}
