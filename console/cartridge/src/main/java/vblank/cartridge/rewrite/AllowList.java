package vblank.cartridge.rewrite;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** What a cartridge may use beyond its own classes: the API, the kit, and the JDK as far as allowed.txt lists it. */
final class AllowList {
    private static final Pattern ENTRY = Pattern.compile("\\[(.+)]|([\\w$]+)(?:\\(([^)]*)\\))?");

    /** By class name, the only members allowed. An empty list allows them all. */
    private static final Map<String, List<String>> MEMBERS;

    private static final List<Exclusion> EXCLUSIONS;

    /** By the simple name of a class, a pattern for the names and descriptors of the members that Java 17 lacks. */
    private static final Map<String, Pattern> NEWER = readNewer();

    private record Exclusion(String className, String member) {
        boolean covers(Class<?> owner, String name) {
            boolean named = member.endsWith("*")
                    ? name.startsWith(member.substring(0, member.length() - 1))
                    : name.equals(member);
            return named
                    && Hierarchy.library(className)
                            .filter(type -> type.isAssignableFrom(owner))
                            .isPresent();
        }
    }

    static {
        Map<String, List<String>> members = new HashMap<>();
        List<Exclusion> exclusions = new ArrayList<>();
        String inPackage = "";
        for (Matcher entry = ENTRY.matcher(Resources.text("allowed.txt")); entry.find(); ) {
            if (entry.group(1) != null) {
                inPackage = entry.group(1);
                continue;
            }
            String name = inPackage + "." + entry.group(2);
            List<String> only = new ArrayList<>();
            for (String word :
                    entry.group(3) == null ? new String[0] : entry.group(3).split("\\s+")) {
                if (word.startsWith("-")) {
                    exclusions.add(new Exclusion(name, word.substring(1)));
                } else {
                    only.add(word);
                }
            }
            members.put(name, List.copyOf(only));
        }
        MEMBERS = Map.copyOf(members);
        EXCLUSIONS = List.copyOf(exclusions);
    }

    private AllowList() {}

    private static Map<String, Pattern> readNewer() {
        Map<String, Pattern> newer = new HashMap<>();
        for (String line : Resources.text("newer.txt").lines().toList()) {
            String[] halves = line.split(": ", 2);
            // After a name comes a method's bracket, or a field's type.
            String members = Stream.of(halves[1].split(" "))
                    .map(member -> member.contains("(") ? Pattern.quote(member) : member + "(\\(|Ljava/|[DI]$)")
                    .collect(Collectors.joining("|"));
            Stream.of(halves[0].split(" "))
                    .forEach(type -> newer.merge(
                            type, Pattern.compile(members), (one, more) -> Pattern.compile(one + "|" + more)));
        }
        return newer;
    }

    /** Whether a member, given as its name and descriptor, came to a class after Java 17. */
    static boolean isNewer(Class<?> owner, String member) {
        Pattern newer = MEMBERS.containsKey(owner.getName()) ? NEWER.get(owner.getSimpleName()) : null;
        return newer != null && newer.matcher(member).lookingAt();
    }

    static boolean isApi(String className) {
        return className.startsWith("vblank.api.") || className.startsWith("vblank.kit.");
    }

    static boolean allows(Class<?> type) {
        return isApi(type.getName()) ? Modifier.isPublic(type.getModifiers()) : MEMBERS.containsKey(type.getName());
    }

    static boolean allows(Class<?> owner, String name, String descriptor) {
        if (!allows(owner)) {
            return false;
        }
        for (Exclusion exclusion : EXCLUSIONS) {
            if (exclusion.covers(owner, name)) {
                return false;
            }
        }
        List<String> only = MEMBERS.get(owner.getName());
        if (only == null) {
            return true;
        }
        return only.isEmpty() ? allowsAllIn(Type.getType(descriptor)) : only.contains(name);
    }

    private static boolean allowsAllIn(Type type) {
        return switch (type.getSort()) {
            case Type.METHOD ->
                allowsAllIn(type.getReturnType())
                        && List.of(type.getArgumentTypes()).stream().allMatch(AllowList::allowsAllIn);
            case Type.ARRAY -> allowsAllIn(type.getElementType());
            case Type.OBJECT -> MEMBERS.containsKey(type.getClassName());
            default -> true;
        };
    }

    /** The names of the JDK's classes on the list. */
    static Iterable<String> classNames() {
        return MEMBERS.keySet();
    }
}
