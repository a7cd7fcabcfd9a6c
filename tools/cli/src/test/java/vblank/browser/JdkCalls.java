package vblank.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Writes a cartridge that calls every member of the JDK that a cartridge may use, one to a line, on sample values. */
final class JdkCalls {
    private static final int CALLS_PER_CLASS = 100;
    private static final Pattern SAMPLE = Pattern.compile("static [\\w.\\[\\]]+ (a\\w+)\\(\\)");

    /** Members that print or need other samples, and the text and hashes that the manual says may differ. */
    private static final Pattern LEFT_OUT = Pattern.compile(String.join(
            "|",
            "(PrintStream|Spliterator|Collector|Annotation)\\..*",
            ".*\\.(printStackTrace|getClass|spliterator|capacity|desiredAssertionStatus)\\(.*",
            "\\w*InputStream.read\\(byte.*",
            "Collectors.groupingBy\\(Function,Supplier.*",
            "(\\w*(?<!String)Buffer|BitSet|HexFormat|MathContext|Matcher)\\.(hashCode|toString)\\(\\)"));

    private final String template;
    private final Set<String> samples;
    private final SortedMap<String, String> calls = new TreeMap<>();

    JdkCalls() throws IOException, ReflectiveOperationException {
        try (InputStream in = JdkCalls.class.getResourceAsStream("Calls.java.txt")) {
            template = new String(in.readAllBytes(), UTF_8);
        }
        samples =
                SAMPLE.matcher(template).results().map(found -> found.group(1)).collect(Collectors.toSet());
        Class<?> list = Class.forName("vblank.cartridge.rewrite.AllowList");
        Method names = list.getDeclaredMethod("classNames");
        Method allows = list.getDeclaredMethod("allows", Class.class, String.class, String.class);
        names.setAccessible(true);
        allows.setAccessible(true);
        for (Object name : (Iterable<?>) names.invoke(null)) {
            Class<?> type = Class.forName((String) name);
            for (Executable member : Stream.concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
                    .toList()) {
                String descriptor = member instanceof Method method
                        ? Type.getMethodDescriptor(method)
                        : Type.getConstructorDescriptor((Constructor<?>) member);
                if ((boolean)
                        allows.invoke(null, type, member instanceof Method ? member.getName() : "<init>", descriptor)) {
                    add(type, member);
                }
            }
        }
    }

    /** The calls by their signatures. Take out those that a page refuses. */
    SortedMap<String, String> calls() {
        return calls;
    }

    String source() {
        StringBuilder classes = new StringBuilder();
        StringJoiner groups = new StringJoiner(", ");
        List<Map.Entry<String, String>> all = List.copyOf(calls.entrySet());
        for (int first = 0; first < all.size(); first += CALLS_PER_CLASS) {
            groups.add("new Group" + first + "()");
            classes.append("static class Group" + first + " implements Group { public void run() {\n");
            for (var call : all.subList(first, Math.min(all.size(), first + CALLS_PER_CLASS))) {
                classes.append("test(\"" + call.getKey() + "\", () -> { " + call.getValue() + " });\n");
            }
            classes.append("}}\n");
        }
        return template.replace("/* groups */", groups.toString()).replace("/* classes */", classes);
    }

    private void add(Class<?> type, Executable member) {
        boolean isStatic = Modifier.isStatic(member.getModifiers());
        boolean makes = member instanceof Constructor;
        String signature = type.getSimpleName() + "." + (makes ? "new" : member.getName())
                + Stream.of(member.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(",", "(", ")"));
        boolean inherited = member.getDeclaringClass() != type;
        if (LEFT_OUT.matcher(signature).matches()
                || (member.isSynthetic() && type != StringBuilder.class)
                || (makes && Modifier.isAbstract(type.getModifiers()))
                || (inherited
                        && (isStatic
                                || type.isEnum()
                                || member.getDeclaringClass() == Object.class
                                || Throwable.class.isAssignableFrom(type)))) {
            return;
        }
        List<Class<?>> types = new ArrayList<>(List.of(member.getParameterTypes()));
        int receivers = isStatic || makes ? 0 : 1;
        types.addAll(0, Collections.nCopies(receivers, type));
        StringBuilder code = new StringBuilder();
        List<String> variables = new ArrayList<>();
        for (Class<?> each : types) {
            Optional<String> sample = sample(each, type);
            if (sample.isEmpty() || (member.isSynthetic() && variables.size() > 0 && each == Object.class)) {
                return;
            }
            code.append(each.getCanonicalName() + " v" + variables.size() + " = " + sample.get() + "; ");
            variables.add("v" + variables.size());
        }
        String target = makes
                ? "new " + type.getCanonicalName()
                : (isStatic ? type.getCanonicalName() : "v0") + "." + member.getName();
        String call = target + "(" + String.join(", ", variables.subList(receivers, variables.size())) + ")";
        boolean isVoid = member instanceof Method method && method.getReturnType() == void.class;
        code.append("given("
                + IntStream.range(0, types.size()).mapToObj(i -> "v" + i + ", ").collect(Collectors.joining())
                + "0); ");
        calls.put(signature, code + (isVoid ? call + "; return null;" : "return " + call + ";"));
    }

    /** An expression that gives another value of a type each time. */
    private Optional<String> sample(Class<?> type, Class<?> owner) {
        String simple = type.getSimpleName().replace("[]", "s");
        String name = "a" + (type.isPrimitive() || type.isArray() ? "_" : "") + simple;
        boolean arithmetic = owner.getPackageName().equals("java.lang")
                && owner.getSimpleName().matches(".*Math|Integer|Long");
        if (type == int.class && (arithmetic || owner == Character.class)) {
            return Optional.of(arithmetic ? "anyInt()" : "a_char()");
        }
        if (samples.contains(name)) {
            return Optional.of(name + "()");
        }
        List<Method> abstracts = Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .toList();
        if (!type.isAnnotationPresent(FunctionalInterface.class) || abstracts.size() != 1) {
            return Optional.empty();
        }
        String parameters =
                String.join(", ", List.of("p", "q").subList(0, abstracts.get(0).getParameterCount()));
        return Optional.of(
                "(" + parameters + ") -> to_" + abstracts.get(0).getReturnType().getSimpleName() + "(" + parameters
                        + (parameters.isEmpty() ? "0)" : ", 0)"));
    }
}
