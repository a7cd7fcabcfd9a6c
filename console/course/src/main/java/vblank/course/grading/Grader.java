package vblank.course.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.api.Screen;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.host.capture.Sheet;
import vblank.machine.Setup;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;

/**
 * Passes a cartridge that shows the solution's pictures, at a steady delay of up to two refreshes either way, and tears
 * and skips no more. If the solution prints or makes a sound, it must do the same.
 */
final class Grader {
    private static final int SETTLING = Transcript.SETTLING;

    private final Rom solution;
    private final Function<Rom, Setup> machine;
    private final int refreshes;
    private final Transcript wanted;

    /** Runs the solution, and refuses one that faults. The function sets up the machine for any cartridge. */
    Grader(Rom solution, Function<Rom, Setup> machine, int refreshes) throws LoadException {
        this.solution = solution;
        this.machine = machine;
        this.refreshes = refreshes;
        wanted = new Transcript(machine.apply(solution), refreshes);
        if (wanted.fault.isPresent()) {
            throw LoadException.refused("The solution crashes, so nothing was graded. "
                    + wanted.fault.get().describe());
        }
    }

    /** If a picture differs, the first such is written to the file, beside the solution's. */
    Mark grade(Rom handIn, Path difference) throws IOException {
        Transcript got = new Transcript(machine.apply(handIn), refreshes);
        if (got.fault.isPresent()) {
            Fault fault = got.fault.get();
            return Mark.fail("It crashes in refresh " + fault.refresh() + ". "
                    + fault.describe().lines().findFirst().orElse(""));
        }
        List<String> reasons = new ArrayList<>();
        if (got.torn > wanted.torn) {
            reasons.add("It tears in " + got.torn + " refreshes, the solution in " + wanted.torn
                    + ": the beam reads a page while it changes.");
        }
        if (got.counts.skippedUpdates() > wanted.counts.skippedUpdates()) {
            reasons.add("It skips " + got.counts.skippedUpdates() + " updates, the solution "
                    + wanted.counts.skippedUpdates() + ": do less work in each.");
        }
        printing(got).ifPresent(reasons::add);
        sound(got).ifPresent(reasons::add);
        int delay = Stream.of(0, 1, -1, 2, -2)
                .max(Comparator.comparingInt(tried -> firstDifference(got, tried)))
                .filter(best -> firstDifference(got, best) >= Math.min(refreshes, 2 * SETTLING))
                .orElse(0);
        int first = firstDifference(got, delay);
        if (first < refreshes) {
            pace(got.counts).ifPresent(reasons::add);
            reasons.add(picture(handIn, first, delay, difference));
        }
        return reasons.isEmpty() ? Mark.pass(allowance(delay)) : Mark.fail(String.join(" ", reasons));
    }

    /** The first refresh of the solution that the hand-in does not show this much later; the run's length if none. */
    private int firstDifference(Transcript got, int delay) {
        return IntStream.range(Math.max(0, -delay), refreshes)
                .filter(refresh -> !isWanted(got.pictures[refresh + delay], refresh))
                .findFirst()
                .orElse(refreshes);
    }

    /** Right answers can hold their first frames for different times, before the delay has become steady. */
    private boolean isWanted(int picture, int refresh) {
        return refresh < SETTLING
                ? Arrays.stream(wanted.pictures).limit(SETTLING + 1).anyMatch(early -> early == picture)
                : wanted.pictures[refresh] == picture;
    }

    private static String allowance(int delay) {
        return delay == 0
                ? ""
                : "The same pictures, " + (Math.abs(delay) == 1 ? "1 refresh" : "2 refreshes")
                        + (delay > 0 ? " later." : " earlier.");
    }

    private Optional<String> printing(Transcript got) {
        if (wanted.printedWithDelay.isEmpty()
                || (got.printedWithDelay.startsWith(wanted.printed)
                        && wanted.printedWithDelay.startsWith(got.printed))) {
            return Optional.empty();
        }
        String[] ours = wanted.printedWithDelay.split("\n", -1);
        String[] theirs = got.printedWithDelay.split("\n", -1);
        int line = Arrays.mismatch(ours, theirs);
        return Optional.of("Line " + (line + 1) + " of what it prints is " + quote(theirs, line) + ", and should be "
                + quote(ours, line) + ".");
    }

    private Optional<String> sound(Transcript got) {
        return wanted.sounds.isEmpty()
                ? Optional.empty()
                : unmatched(wanted, got)
                        .map(refresh -> "The solution plays a sound in refresh " + refresh
                                + ". Here it is missing, or another sound, or at another volume.")
                        .or(() -> unmatched(got, wanted)
                                .map(refresh ->
                                        "It plays a sound in refresh " + refresh + " that the solution does not."));
    }

    /** The first refresh in which one run has a sound that the other lacks. */
    private Optional<Long> unmatched(Transcript one, Transcript other) {
        return one.sounds.entrySet().stream()
                .flatMap(sound -> {
                    List<Long> ours = sound.getValue();
                    List<Long> theirs = other.sounds.getOrDefault(sound.getKey(), List.of());
                    return IntStream.range(0, ours.size())
                            .filter(at -> at >= theirs.size()
                                    || Math.abs(theirs.get(at) - ours.get(at)) > Transcript.LONGEST_DELAY)
                            .mapToObj(ours::get);
                })
                .filter(refresh -> refresh < refreshes)
                .min(Comparator.naturalOrder());
    }

    private static String quote(String[] lines, int line) {
        boolean ended = line >= lines.length || (line == lines.length - 1 && lines[line].isEmpty());
        return ended ? "absent" : TypedText.quote(lines[line]);
    }

    /** Says so if the rates are off by more than a tenth, which is then the likely cause of other pictures. */
    private Optional<String> pace(Counts got) {
        boolean alike = Math.abs(got.updates() - wanted.counts.updates()) * 10 <= wanted.counts.updates()
                && got.frames() * 10 >= Math.min(refreshes, wanted.counts.frames()) * 9;
        return alike
                ? Optional.empty()
                : Optional.of("It runs " + rates(got) + " a second, the solution " + rates(wanted.counts) + ".");
    }

    private String rates(Counts counts) {
        double seconds = (double) refreshes / Beam.REFRESHES_PER_SECOND;
        return Math.round(counts.updates() / seconds) + " updates and " + Math.round(counts.frames() / seconds)
                + " frames";
    }

    private String picture(Rom handIn, int refresh, int delay, Path file) throws IOException {
        int[] ours = Transcript.picture(machine.apply(solution), refresh);
        int[] theirs = Transcript.picture(machine.apply(handIn), refresh + delay);
        int[] marked = new int[Beam.PIXELS];
        Arrays.setAll(marked, at -> ours[at] == theirs[at] ? 0 : 0xFFFFFF);
        long count = Arrays.stream(marked).filter(colour -> colour != 0).count();
        new Sheet()
                .add(ours, "Solution", "refresh " + refresh)
                .add(theirs, "Hand-in", "refresh " + (refresh + delay))
                .add(marked, "Where they differ", count + " pixels")
                .write(file, 2);
        int first = Arrays.mismatch(ours, theirs);
        String what = Arrays.stream(theirs).allMatch(colour -> colour == theirs[0])
                ? " is blank, unlike the solution's"
                : " differs from the solution's in " + count + " pixels, from (" + first % Screen.WIDTH + ", "
                        + first / Screen.WIDTH + ") on";
        return "Refresh " + (refresh + delay) + what + ".";
    }
}
