package vblank.project.sound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vblank.api.Wave;
import vblank.cartridge.assets.Names;
import vblank.machine.model.Words;

/** An effect as it is drawn: a pitch, a volume and a wave for each step of its first voice. */
public record Sketch(Score score) {
    /** The effects that one click makes. */
    public enum Kind {
        COIN,
        JUMP,
        LASER,
        HIT,
        EXPLOSION
    }

    private static final int C4 = 48;

    public static Sketch blank() {
        return new Sketch(new Score("tempo 300\nsteps 8\npulse: .\n"));
    }

    /** A first effect for a file: a jump if it is called jump, and so on, or else a coin. */
    public static Sketch named(String name, Random random) {
        Kind kind = Stream.of(Kind.values())
                .filter(each -> Names.key(name).contains(Words.of(each)))
                .findFirst()
                .orElse(Kind.COIN);
        return blank().random(kind, random);
    }

    /** Each step is a rest or a note. A held note comes as one for each of its steps. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>(score.part(0).steps());
        for (Roll.Note note : new Roll(score, 0).copy(0, steps.size())) {
            Step whole = note.step();
            float rise = (float) (whole.endPitch() - whole.pitch()) / note.length();
            for (int i = 0; i < Math.min(note.length(), steps.size() - note.start()); i++) {
                steps.set(
                        note.start() + i,
                        whole.at(whole.pitch() + Math.round(rise * i))
                                .slidingTo(whole.pitch() + Math.round(rise * (i + 1))));
            }
        }
        steps.replaceAll(step -> step.sounds() ? step : Step.REST);
        return steps;
    }

    /** Whether the pitch glides from each step to the next. */
    public boolean glides() {
        return steps().stream().anyMatch(step -> step.endPitch() != step.pitch());
    }

    /** With one step changed. The effect grows to reach it, and shrinks when its end is rubbed out. */
    public Sketch with(int index, UnaryOperator<Step> change, boolean glide) {
        List<Step> steps = steps();
        while (steps.size() <= index) steps.add(Step.REST);
        steps.set(index, change.apply(steps.get(index)));
        return with(steps, glide);
    }

    public Sketch withEachNote(UnaryOperator<Step> change, boolean glide) {
        return with(
                steps().stream()
                        .map(step -> step.sounds() ? change.apply(step) : step)
                        .toList(),
                glide);
    }

    /** A new effect of a kind. The voice's options and any comments stay. */
    public Sketch random(Kind kind, Random random) {
        int length = switch (kind) {
            case COIN, JUMP, LASER -> 9 + random.nextInt(7);
            case HIT -> 5 + random.nextInt(4);
            case EXPLOSION -> 20 + random.nextInt(12);
        };
        int start = C4
                + random.nextInt(10)
                + switch (kind) {
                    case COIN -> 19;
                    case JUMP -> -7;
                    case LASER -> 30;
                    case HIT, EXPLOSION -> 7;
                };
        int reach = 14 + random.nextInt(14);
        int leap = List.of(5, 7, 12).get(random.nextInt(3));
        int turn = 2 + random.nextInt(2);
        Wave tone = List.of(Wave.PULSE, Wave.PULSE, kind == Kind.LASER ? Wave.SAW : Wave.TRIANGLE)
                .get(random.nextInt(3));
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            int slid = reach * i / length;
            Step note = switch (kind) {
                case COIN -> Step.note(i < turn ? start : start + leap, tone);
                case JUMP -> Step.note(start + slid, tone);
                case LASER -> Step.note(start - 2 * slid, tone);
                case HIT -> i < turn ? Step.note(start + 12, Wave.NOISE) : Step.note(start - slid, tone);
                case EXPLOSION -> Step.note(start - 3 * slid / 2 + random.nextInt(7), Wave.NOISE);
            };
            steps.add(note.loud(Math.min(Step.LOUDEST, 1 + 12 * (length - 1 - i) / length)));
        }
        Score timed = score.withSetting("steps", 8).withSetting("tempo", 300 + 10 * random.nextInt(15));
        return new Sketch(timed).with(steps, kind == Kind.JUMP || kind == Kind.LASER);
    }

    /** Much the same effect: a little higher or lower, bent, and faster or slower. */
    public Sketch varied(Random random) {
        List<Step> steps = steps();
        int shift = (1 + random.nextInt(3)) * (random.nextBoolean() ? 1 : -1);
        int bend = random.nextInt(7) - 3;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (step.sounds()) steps.set(i, step.at(step.pitch() + shift + bend * i / steps.size()));
        }
        double tempo = Math.max(20, Math.min(600, Math.rint(score.tempo() * (0.9 + 0.2 * random.nextDouble()))));
        return new Sketch(score.withSetting("tempo", tempo)).with(steps, glides());
    }

    private Sketch with(List<Step> steps, boolean glide) {
        if (score.part(0).isDrums()) throw new IllegalArgumentException("An effect of drums is changed in its text.");
        int length = steps.size();
        while (length > 1 && !steps.get(length - 1).sounds()) length--;
        List<Step> drawn = steps();
        Map<Integer, Step> changes = new HashMap<>();
        for (int i = 0; i < length; i++) {
            Step step = steps.get(i);
            Step next = glide && i + 1 < length && steps.get(i + 1).sounds() ? steps.get(i + 1) : step;
            changes.put(i, step.sounds() ? step.slidingTo(next.pitch()) : step);
        }
        // A held note that looks the same stays as it was typed.
        for (Roll.Note note : new Roll(score, 0).copy(0, drawn.size())) {
            List<Integer> held = IntStream.range(note.start(), Math.min(note.end(), drawn.size()))
                    .boxed()
                    .toList();
            if (held.stream().allMatch(i -> drawn.get(i).equals(changes.get(i)))) held.forEach(changes::remove);
        }
        Score open = score.writtenOut(0, repeat -> repeat.length() > 1);
        return new Sketch(open.withSteps(0, changes).withLength(0, length));
    }
}
