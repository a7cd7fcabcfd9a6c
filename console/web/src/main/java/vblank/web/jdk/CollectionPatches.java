package vblank.web.jdk;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.web.patch.Patches;

/** Collections and streams. */
final class CollectionPatches {
    private CollectionPatches() {}

    @Patches(value = DoubleStream.class, in = "java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
    static final class OfDoubleStream {
        public static DoubleSummaryStatistics summaryStatistics(DoubleStream numbers) {
            DoubleSummaryStatistics all = new DoubleSummaryStatistics();
            numbers.forEachOrdered(all);
            return all;
        }

        public static double sum(DoubleStream numbers) {
            return summaryStatistics(numbers).getSum();
        }

        public static OptionalDouble average(DoubleStream numbers) {
            DoubleSummaryStatistics all = summaryStatistics(numbers);
            return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
        }
    }

    @Patches(Collectors.class)
    static final class OfCollectors {
        public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
            return Collectors.collectingAndThen(
                    Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getSum);
        }

        public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
            return Collectors.collectingAndThen(
                    Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getAverage);
        }
    }

    @Patches(Stream.class)
    static final class OfStream {
        public static <T> Stream<T> ofNullable(@Nullable T value) {
            return value == null ? Stream.empty() : Stream.of(value);
        }
    }
}
