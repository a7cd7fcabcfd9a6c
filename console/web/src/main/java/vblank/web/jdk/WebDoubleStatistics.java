package vblank.web.jdk;

import java.util.function.DoubleConsumer;
import vblank.web.patch.Substitutes;

/** Adds with Kahan's compensation, as every sum of doubles in the JDK does. */
@Substitutes("java.util.DoubleSummaryStatistics")
class WebDoubleStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    private double excess;

    /** Compensation turns an infinity into NaN. */
    private double plainSum;

    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    WebDoubleStatistics() {}

    @Override
    public void accept(double value) {
        count++;
        plainSum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
        add(value);
    }

    void combine(WebDoubleStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
        add(other.sum);
        add(-other.excess);
    }

    private void add(double value) {
        double corrected = value - excess;
        double next = sum + corrected;
        excess = (next - sum) - corrected;
        sum = next;
    }

    long getCount() {
        return count;
    }

    double getSum() {
        return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess;
    }

    double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    double getMin() {
        return min;
    }

    double getMax() {
        return max;
    }
}
