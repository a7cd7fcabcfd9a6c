package vblank.cartridge.source;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import vblank.cartridge.rewrite.Outline;
import vblank.cartridge.rom.LoadException;

/**
 * Gives the classes that a full compile would, from as few files as it can: those that changed since the last good
 * build, and those that name a constant which changed. Any change to what other files can see compiles them all.
 */
final class IncrementalCompiler implements AutoCloseable {
    private final SourceCompiler javac;
    private Map<String, String> lastSources = Map.of();
    private Map<String, byte[]> lastJars = Map.of();
    private Map<String, Map<String, byte[]>> lastClasses = Map.of();

    IncrementalCompiler() throws LoadException {
        javac = new SourceCompiler();
    }

    /** As {@link SourceCompiler#compile}. */
    Map<String, Map<String, byte[]>> compile(Map<String, String> sources, Map<String, byte[]> jars)
            throws LoadException {
        boolean sameFiles = sources.keySet().equals(lastSources.keySet())
                && jars.keySet().equals(lastJars.keySet())
                && jars.keySet().stream().allMatch(name -> Arrays.equals(jars.get(name), lastJars.get(name)));
        lastClasses = sameFiles ? compileChanged(sources, jars) : javac.compile(sources, jars);
        lastSources = Map.copyOf(sources);
        lastJars = jars;
        return new TreeMap<>(lastClasses);
    }

    private Map<String, Map<String, byte[]>> compileChanged(Map<String, String> sources, Map<String, byte[]> jars)
            throws LoadException {
        Map<String, String> stale = new TreeMap<>(sources);
        stale.entrySet().removeAll(lastSources.entrySet());
        Map<String, Map<String, byte[]>> classes = new TreeMap<>(lastClasses);
        for (int compiled = 0; compiled < stale.size(); ) {
            Map<String, byte[]> against = new HashMap<>(jars);
            lastClasses.forEach((file, own) -> against.putAll(stale.containsKey(file) ? Map.of() : own));
            classes.keySet().removeAll(stale.keySet());
            classes.putAll(javac.compile(stale, against));
            compiled = stale.size();

            Set<String> constants = new HashSet<>();
            for (String file : stale.keySet()) {
                if (!looksAlike(
                        lastClasses.getOrDefault(file, Map.of()), classes.getOrDefault(file, Map.of()), constants)) {
                    return javac.compile(sources, jars);
                }
            }
            sources.forEach((file, text) -> {
                if (constants.stream().anyMatch(text::contains)) {
                    stale.put(file, text);
                }
            });
        }
        return classes;
    }

    /** Whether other files see the same in two builds of one file. It adds the constants whose values differ. */
    private static boolean looksAlike(Map<String, byte[]> old, Map<String, byte[]> fresh, Set<String> constants) {
        if (!old.keySet().equals(fresh.keySet())) {
            return false;
        }
        for (Map.Entry<String, byte[]> type : old.entrySet()) {
            Outline before = new Outline(type.getValue());
            byte[] now = fresh.getOrDefault(type.getKey(), type.getValue());
            Outline after = new Outline(now);
            if (!before.looksLike(after)
                    || SourceCompiler.isNewerThan17(now) != SourceCompiler.isNewerThan17(type.getValue())) {
                return false;
            }
            constants.addAll(before.changedConstants(after));
        }
        return true;
    }

    @Override
    public void close() {
        javac.close();
    }
}
