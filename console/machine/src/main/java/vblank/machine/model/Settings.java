package vblank.machine.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What can be switched while a game runs. Flags, scripts and {@code cartridge.properties} share its keys and values.
 *
 * @param tickRate the updates a second that the loop aims at
 * @param hertz the CPU's clock
 * @param load cycles of extra work at the start of every draw
 * @param ownLoop whether the cartridge has its own loop and buffering, so that only the clock and the load apply
 */
public record Settings(Mode mode, boolean vsync, Loop loop, int tickRate, int hertz, int load, boolean ownLoop) {
    public static final int MIN_HERTZ = 100_000;
    public static final int MAX_HERTZ = 500_000_000;
    public static final int MAX_TICK_RATE = 1000;
    public static final int MAX_LOAD = 100_000_000;
    public static final List<String> KEYS = List.of("mode", "vsync", "loop", "tick-rate", "cpu", "load");
    public static final Settings DEFAULT = new Settings(Mode.FLIP, true, Loop.FIXED, 60, 18_000_000, 0);

    private static final Pattern CLOCK =
            Pattern.compile("([0-9]{1,12}(?:[.,][0-9]{0,9})?|\\.[0-9]{1,9})\\s*([kmg]?hz)?");

    public Settings(Mode mode, boolean vsync, Loop loop, int tickRate, int hertz, int load) {
        this(mode, vsync, loop, tickRate, hertz, load, false);
    }

    /** These settings as they apply to a program. */
    public Settings on(Program program) {
        return program.ownsLoop() ? withOwnLoop() : new Settings(mode, vsync, loop, tickRate, hertz, load);
    }

    private Settings withOwnLoop() {
        return new Settings(DEFAULT.mode, DEFAULT.vsync, DEFAULT.loop, DEFAULT.tickRate, hertz, load, true);
    }

    /**
     * What a player gets when a cartridge asks for these settings. A torn picture can flash, so only a person can ask for
     * one: a single buffer becomes copying, where a frame also starts from the last.
     */
    public Settings untorn() {
        Settings waiting = with("vsync", "on");
        return mode == Mode.SINGLE ? waiting.with("mode", "copy") : waiting;
    }

    /** The keys whose values have an effect. */
    public List<String> keysInForce() {
        return ownLoop ? List.of("cpu", "load") : KEYS;
    }

    /**
     * These settings with one changed.
     *
     * @throws IllegalArgumentException saying what would have been right
     */
    public Settings with(String key, String value) {
        Settings changed = switch (Words.clean(key)) {
            case "mode" -> new Settings(Words.choice(Mode.class, "a mode", value), vsync, loop, tickRate, hertz, load);
            case "vsync" -> new Settings(mode, isOn(value), loop, tickRate, hertz, load);
            case "loop" -> new Settings(mode, vsync, Words.choice(Loop.class, "a loop", value), tickRate, hertz, load);
            case "tick-rate" ->
                new Settings(mode, vsync, loop, (int) Words.number("tick-rate", value, 1, MAX_TICK_RATE), hertz, load);
            case "cpu" -> new Settings(mode, vsync, loop, tickRate, hertz(value), load);
            case "load" ->
                new Settings(mode, vsync, loop, tickRate, hertz, (int) Words.number("load", value, 0, MAX_LOAD));
            default -> throw unknown(key);
        };
        return ownLoop ? changed.withOwnLoop() : changed;
    }

    /** These settings with several changed. */
    public Settings with(Map<String, String> changes) {
        Settings changed = this;
        for (Map.Entry<String, String> change : changes.entrySet()) {
            changed = changed.with(change.getKey(), change.getValue());
        }
        return changed;
    }

    /** One setting, as a user would type it. */
    public String get(String key) {
        return switch (Words.clean(key)) {
            case "mode" -> ownLoop ? "own" : mode.toString();
            case "vsync" -> vsync ? "on" : "off";
            case "loop" -> ownLoop ? "own" : loop.toString();
            case "tick-rate" -> Integer.toString(tickRate);
            case "cpu" -> BigDecimal.valueOf(hertz, 6).stripTrailingZeros().toPlainString() + "MHz";
            case "load" -> Integer.toString(load);
            default -> throw unknown(key);
        };
    }

    private static IllegalArgumentException unknown(String key) {
        return new IllegalArgumentException(Words.quote(key) + " is not a setting; use " + Words.either(KEYS));
    }

    private static boolean isOn(String value) {
        return switch (Words.clean(value)) {
            case "on", "true", "yes" -> true;
            case "off", "false", "no" -> false;
            default -> throw new IllegalArgumentException("vsync must be on or off, not " + Words.quote(value));
        };
    }

    private static int hertz(String value) {
        Matcher clock = CLOCK.matcher(Words.clean(value));
        if (clock.matches()) {
            int zeros = switch (clock.group(2) == null ? "mhz" : clock.group(2)) {
                case "hz" -> 0;
                case "khz" -> 3;
                case "ghz" -> 9;
                default -> 6;
            };
            double hertz = new BigDecimal(clock.group(1).replace(',', '.'))
                    .movePointRight(zeros)
                    .setScale(0, RoundingMode.HALF_UP)
                    .doubleValue();
            if (hertz >= MIN_HERTZ && hertz <= MAX_HERTZ) {
                return (int) hertz;
            }
        }
        throw new IllegalArgumentException(
                "cpu must be a clock from 0.1MHz to 500MHz, such as 18MHz, not " + Words.quote(value));
    }
}
