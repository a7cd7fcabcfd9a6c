package vblank.cartridge.rewrite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.api.Cartridge;
import vblank.cartridge.jvm.Agent;

/** Puts a new build's methods into a running cartridge, whose objects and fields stay as they are. */
public final class Redefinition {
    private static final String BOOT = "boot(Lvblank/api/Console;)V";

    private Redefinition() {}

    /** What has changed that new methods alone would not bring about, such as "Ball has a new field, spin". */
    public static Optional<String> obstacle(Code old, Code next) {
        Optional<String> other = firstDifference(old.classes.keySet(), next.classes.keySet());
        if (other.isPresent()) {
            return Optional.of("the class " + simple(other.get()) + " was added or removed");
        }
        Map<String, String> changed = new HashMap<>();
        for (String name : new TreeSet<>(next.classes.keySet())) {
            if (Arrays.equals(old.classes.get(name), next.classes.get(name))) {
                continue;
            }
            Outline before = old.outline(name);
            Outline after = next.outline(name);
            Optional<String> member = firstDifference(
                    before.members(true).keySet(), after.members(true).keySet());
            if (member.isPresent()) {
                return Optional.of(describe(name, member.get()) + " was added, removed or declared anew");
            } else if (!before.header().equals(after.header())
                    || !before.members(true).equals(after.members(true))) {
                return Optional.of("a declaration in " + simple(name) + " changed");
            }
            Map<String, MethodNode> earlier = new HashMap<>();
            before.node.methods.forEach(method -> earlier.put(method.name + method.desc, method));
            for (MethodNode method : after.node.methods) {
                MethodNode was = earlier.getOrDefault(method.name + method.desc, method);
                if (!Outline.code(was).equals(Outline.code(method))) {
                    String key = method.name + method.desc;
                    if (key.startsWith("<")) {
                        return Optional.of(describe(name, key) + " changed");
                    }
                    changed.put(key, describe(name, key));
                }
            }
        }
        Map<String, Set<String>> callers = changed.isEmpty() ? Map.of() : callers(next);
        return changed.entrySet().stream()
                .filter(method -> onlySetsUp(method.getKey(), callers, new HashSet<>()))
                .map(method -> method.getValue() + " changed, which runs at the start")
                .min(String::compareTo);
    }

    public static boolean isNeedless(Code old, Code next) {
        return old.classes.keySet().equals(next.classes.keySet())
                && old.classes.entrySet().stream()
                        .allMatch(type -> Arrays.equals(type.getValue(), next.classes.get(type.getKey())));
    }

    /** Gives false, and changes nothing, if the JVM will not do it. The cartridge must not be running meanwhile. */
    public static boolean apply(Cartridge running, Code next) {
        if (running.getClass().getClassLoader() instanceof CartridgeLoader loader
                && loader.redefine(next.forJvm, Agent::redefine)) {
            next.connect(loader);
            return true;
        }
        return false;
    }

    /** Whether a method is called by {@code boot} and initialisers alone. A new body would then never be run. */
    private static boolean onlySetsUp(String method, Map<String, Set<String>> callers, Set<String> seen) {
        if (method.equals(BOOT) || method.startsWith("<") || !seen.add(method)) {
            return true;
        }
        Set<String> from = callers.getOrDefault(method, Set.of());
        return !from.isEmpty() && from.stream().allMatch(caller -> onlySetsUp(caller, callers, seen));
    }

    /** By name and descriptor alone, so that a call counts for every method that it might reach. */
    private static Map<String, Set<String>> callers(Code code) {
        Map<String, Set<String>> callers = new HashMap<>();
        for (String name : code.classes.keySet()) {
            for (MethodNode method : code.outline(name).node.methods) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof MethodInsnNode call) {
                        callers.computeIfAbsent(call.name + call.desc, key -> new HashSet<>())
                                .add(method.name + method.desc);
                    }
                }
            }
        }
        // The console and the kit call these.
        callers.keySet().removeIf(method -> method.matches("(update|draw|pass)\\(.*"));
        return callers;
    }

    private static Optional<String> firstDifference(Set<String> one, Set<String> other) {
        List<String> all = new ArrayList<>(new TreeSet<>(other));
        all.addAll(new TreeSet<>(one));
        return all.stream()
                .filter(name -> one.contains(name) != other.contains(name))
                .findFirst();
    }

    private static String describe(String className, String member) {
        String name = member.split("[ (]", 2)[0];
        return switch (name) {
            case "<init>" -> "a constructor or a field's first value in " + simple(className);
            case "<clinit>" -> "a static field's first value in " + simple(className);
            default -> ClassFiles.methodName(simple(className), name);
        };
    }

    private static String simple(String className) {
        return className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
    }
}
