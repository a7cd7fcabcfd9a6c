package vblank.bench;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** The Markdown table, which prints each row as soon as it is measured. */
public final class Table {
    /** The range in which a ratio should lie. */
    public record Target(String text, double least, double most) {
        /** For a row that is there to inform. */
        public static final Target NONE = new Target("", 0, 0);

        public static Target atLeast(double ratio) {
            return new Target("at least " + figure(ratio) + "x", ratio, Double.POSITIVE_INFINITY);
        }

        public static Target atMost(double ratio) {
            return new Target("at most " + figure(ratio) + "x", 0, ratio);
        }

        String verdict(double value) {
            if (equals(NONE)) {
                return "";
            }
            return value >= least && value <= most ? "met" : "**missed**";
        }
    }

    private final StringBuilder text = new StringBuilder();

    Table() {
        print(String.format(
                Locale.ROOT,
                "%s %s on %s %s, %d cores, load average %.2f at the start\n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage()));
        print("| Work | Ours | Peer | Ratio | Target | Result |");
        print("|---|---|---|---|---|---|");
    }

    public void row(String work, String ours, String peer, double ratio, Target target) {
        cells(work, ours, peer, figure(ratio) + "x", target.text(), target.verdict(ratio));
    }

    /** A row whose target is for the value itself. */
    public void row(String work, String ours, double value, Target target) {
        cells(work, ours, "", "", target.text(), target.verdict(value));
    }

    public void skipped(String work, String why) {
        cells(work, "", "", "", "", "skipped: " + why);
    }

    /** Three significant figures. */
    public static String figure(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String time(double nanos) {
        if (nanos < 1e3) {
            return figure(nanos) + " ns";
        }
        return nanos < 1e6 ? figure(nanos / 1e3) + " us" : figure(nanos / 1e6) + " ms";
    }

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private void cells(String... cells) {
        print("| " + String.join(" | ", cells) + " |");
    }

    private void print(String line) {
        System.out.println(line);
        text.append(line).append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
