package vblank.parts;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import vblank.api.Console;
import vblank.api.Memory;

/**
 * Values that are kept between runs, each under a name. A later version of the game can add a name, or stop using one,
 * and still read the others. Every {@code put} is saved at once.
 *
 * <pre>{@code
 * SaveData save = new SaveData(console);
 *
 * int level = save.getInt("level", 1);                // 1 if there is none yet
 * save.put("level", level + 1);
 * }</pre>
 *
 * <p>It fills save RAM from the end, and never writes over bytes that a game has poked there itself. The last twelve
 * bytes are a length, a count of the writes and a mark. Before them is UTF-8 text, in which a zero ends each name and each value.
 */
public final class SaveData {
    private static final int MARK_ADDRESS = Memory.SAVE + Memory.SAVE_SIZE - 4;
    private static final int VERSION_ADDRESS = MARK_ADDRESS - 4;
    private static final int LENGTH_ADDRESS = VERSION_ADDRESS - 4;
    private static final int MARK = 0x3156_4E56;
    private static final int MOST = LENGTH_ADDRESS - Memory.SAVE;

    private final Memory memory;

    private Map<String, String> values = new LinkedHashMap<>();

    /** The number of the write that {@link #values} came from. */
    private int version;

    /** Opens the game's save. Any number of these agree with each other. */
    public SaveData(Console console) {
        memory = console.memory();
    }

    /** Whether there is a value of this name. */
    public boolean has(String name) {
        return read().containsKey(name);
    }

    /** The text that is saved under a name, or the fallback if there is none. */
    public String getString(String name, String fallback) {
        return read().getOrDefault(name, fallback);
    }

    /** The whole number that is saved under a name, or the fallback if there is none. */
    public int getInt(String name, int fallback) {
        return (int) getDouble(name, fallback);
    }

    /** The number that is saved under a name, or the fallback if there is none. */
    public double getDouble(String name, double fallback) {
        try {
            return has(name) ? Double.parseDouble(getString(name, "")) : fallback;
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    /** The true or false that is saved under a name, or the fallback if there is none. */
    public boolean getBoolean(String name, boolean fallback) {
        return getString(name, "" + fallback).equals("true");
    }

    /**
     * Saves a number, a boolean or some text under a name.
     *
     * @throws IllegalStateException if it does not fit. The save is then as it was.
     */
    public void put(String name, Object value) {
        if (!(value instanceof Number || value instanceof Boolean || value instanceof String)) {
            throw new IllegalArgumentException("\"" + name + "\" must be a number, a boolean or a String to be saved");
        }
        String text = "" + value;
        if ((name + text).indexOf(0) >= 0) throw new IllegalArgumentException("Saved text cannot hold the character 0");
        if (text.equals(read().get(name))) return;
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(name, text);
        write(changed, name);
    }

    /** Forgets a name and its value. */
    public void remove(String name) {
        if (read().remove(name) != null) write(values, name);
    }

    /** The bytes of the text, or -1 if nothing has been saved. */
    private int length() {
        int length = memory.peekInt(LENGTH_ADDRESS);
        return memory.peekInt(MARK_ADDRESS) == MARK && length >= 0 && length <= MOST ? length : -1;
    }

    /** Reading every byte is slow, so it is done only if something else has written since. */
    private Map<String, String> read() {
        if (version == memory.peekInt(VERSION_ADDRESS)) return values;
        version = memory.peekInt(VERSION_ADDRESS);
        byte[] bytes = new byte[Math.max(0, length())];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) memory.peek(LENGTH_ADDRESS - bytes.length + i);
        String[] fields = new String(bytes, StandardCharsets.UTF_8).split("\0", -1);
        values = new LinkedHashMap<>();
        for (int i = 0; i + 1 < fields.length; i += 2) values.put(fields[i], fields[i + 1]);
        return values;
    }

    private void write(Map<String, String> changed, String cause) {
        StringBuilder text = new StringBuilder();
        changed.forEach(
                (name, value) -> text.append(name).append('\0').append(value).append('\0'));
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        int start = LENGTH_ADDRESS - bytes.length;
        int oldStart = length() < 0 ? Memory.SAVE + Memory.SAVE_SIZE : LENGTH_ADDRESS - length();
        for (int address = oldStart - 1; address >= start; address--) {
            if (address >= Memory.SAVE && memory.peek(address) == 0) continue;
            throw new IllegalStateException("The save is full: \"" + cause + "\" needs " + (address - start + 1)
                    + " bytes more than are free of its 4,096. Remove a name, or save less");
        }
        for (int address = oldStart; address < start; address++) memory.poke(address, 0);
        for (int i = 0; i < bytes.length; i++) memory.poke(start + i, bytes[i]);
        memory.pokeInt(LENGTH_ADDRESS, bytes.length);
        memory.pokeInt(VERSION_ADDRESS, ++version);
        memory.pokeInt(MARK_ADDRESS, MARK);
        values = changed;
    }
}
