package vblank.cli;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import picocli.CommandLine.Model.CommandSpec;

/** Lists what programs may rely on, a promise a line, so that a later build may add lines but never lose one. */
final class Surface {
    private static final Pattern PUBLIC =
            Pattern.compile("vblank/((api|kit|parts|harness|course/checks)/\\w[\\w$]*|Vblank)\\.class");

    /** Only the console implements these, so they may gain methods. */
    private static final List<String> HARDWARE =
            List.of("Console", "Screen", "Canvas", "Memory", "Input", "Audio", "Assets", "Answer");

    private final SortedSet<String> lines = new TreeSet<>();

    private Surface() {}

    static SortedSet<String> describe() throws IOException, ReflectiveOperationException {
        Surface surface = new Surface();
        try (ZipFile jar = new ZipFile(System.getProperty("vblank.jar"))) {
            for (String entry : jar.stream()
                    .map(ZipEntry::getName)
                    .filter(PUBLIC.asMatchPredicate())
                    .toList()) {
                surface.type(Class.forName(entry.replace(".class", "").replace('/', '.')));
            }
        }
        surface.command(Main.parser(System.out, System.err, "--help").getCommandSpec());
        return surface.lines;
    }

    private void command(CommandSpec command) {
        lines.add(command.qualifiedName());
        command.options().stream()
                .filter(option -> !option.hidden())
                .flatMap(option -> Arrays.stream(option.names()))
                .forEach(name -> lines.add(command.qualifiedName() + " " + name));
        command.subcommands().values().forEach(sub -> command(sub.getCommandSpec()));
    }

    private void type(Class<?> type) throws IllegalAccessException {
        if (!visible(type.getModifiers())) {
            return;
        }
        String name = type.getName();
        lines.add(name + (type.isInterface() ? " is an interface" : " is a class"));
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .filter(parent -> parent != Object.class && visible(parent.getModifiers()))
                .forEach(parent -> lines.add(name + " is a " + parent.getName()));
        Stream.concat(Arrays.stream(type.getDeclaredConstructors()), Arrays.stream(type.getDeclaredMethods()))
                .filter(member -> visible(member.getModifiers()) && !member.isSynthetic())
                .forEach(member -> lines.add(
                        member.toGenericString().replaceAll("\\b(abstract|default|synchronized|strictfp) ", "")));
        for (Field field : type.getDeclaredFields()) {
            if (visible(field.getModifiers())) {
                boolean constant = Modifier.isStatic(field.getModifiers())
                        && field.getType().isPrimitive();
                lines.add(field.toGenericString() + (constant ? " = " + field.get(null) : ""));
            }
        }
        if (!Modifier.isFinal(type.getModifiers()) && !type.isEnum() && !HARDWARE.contains(type.getSimpleName())) {
            // A new abstract method would break everyone who has implemented the type.
            lines.add(name + " is open, and needs "
                    + Arrays.stream(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(Method::getName)
                            .sorted()
                            .toList());
        }
    }

    private static boolean visible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
