package vblank.cartridge.rewrite;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds where a member comes from. A call names the class it was made on, so {@code Bag.parallelStream} may well be
 * {@code ArrayList}'s. Class names here are internal ones, with slashes.
 */
final class Hierarchy {
    private final Map<String, ClassNode> own = new TreeMap<>();
    private final Map<String, Set<String>> members = new HashMap<>();
    private final Map<String, Optional<String>> sources = new HashMap<>();
    private final Map<String, Optional<Class<?>>> libraries = new HashMap<>();

    Hierarchy(Collection<ClassNode> classes) {
        classes.forEach(node -> own.put(node.name, node));
    }

    /** A class of the JDK or the API, by either form of its name. It is not initialised. */
    static Optional<Class<?>> library(String name) {
        String binary = name.replace('/', '.');
        if (!binary.startsWith("java.") && !AllowList.isApi(binary)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Class.forName(binary, false, Hierarchy.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }

    Collection<ClassNode> classes() {
        return own.values();
    }

    boolean owns(String name) {
        return own.containsKey(name);
    }

    /**
     * A class and its supertypes as far as the first ones outside the cartridge, in the order that methods are looked
     * up: superclasses, then interfaces. A damaged cartridge may hold a cycle.
     */
    Set<String> lineage(String name) {
        return lineage(name, own::get);
    }

    static Set<String> lineage(String name, Function<String, @Nullable ClassNode> own) {
        Set<String> lineage = new LinkedHashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(name));
        while (!waiting.isEmpty()) {
            String next = waiting.removeFirst();
            ClassNode node = own.apply(next);
            if (lineage.add(next) && node != null) {
                waiting.addFirst(node.superName);
                waiting.addAll(node.interfaces);
            }
        }
        return lineage;
    }

    /** The cartridge's class that declares a member, or else the library's class that it is inherited through. */
    Optional<String> source(String owner, String name, String descriptor) {
        String start = owner.startsWith("[") ? "java/lang/Object" : owner;
        return sources.computeIfAbsent(
                start + "." + name + descriptor,
                key -> lineage(start).stream()
                        .filter(each -> members(each).contains(name + descriptor))
                        .findFirst());
    }

    /** The library's class that a call goes to, or nothing if the cartridge declares the method. */
    Optional<Class<?>> callee(MethodInsnNode call) {
        return source(call.owner, call.name, call.desc)
                .flatMap(name -> libraries.computeIfAbsent(name, Hierarchy::library));
    }

    /** The cartridge's own interfaces among a class's supertypes. */
    List<ClassNode> ownInterfaces(ClassNode node) {
        List<ClassNode> found = new ArrayList<>();
        for (String name : lineage(node.name)) {
            ClassNode each = own.get(name);
            if (each != null && Bytecode.isInterface(each)) {
                found.add(each);
            }
        }
        return found;
    }

    /** The names and descriptors of the members that a class gets from outside the cartridge. */
    List<String> inheritedFromLibraries(ClassNode node) {
        return lineage(node.name).stream()
                .filter(name -> !owns(name))
                .flatMap(name -> members(name).stream())
                .toList();
    }

    /** The names and descriptors of the methods of a class of the JDK or the API that a subclass may override. */
    static List<String> overridable(String name) {
        return library(name).stream()
                .flatMap(type -> Stream.concat(
                        Stream.of(type.getMethods()),
                        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                                .flatMap(each -> Stream.of(each.getDeclaredMethods()))
                                .filter(method -> Modifier.isProtected(method.getModifiers()))))
                .map(method -> method.getName() + Type.getMethodDescriptor(method))
                .toList();
    }

    /** Of those, the ones that Java 17 lacks. */
    static List<String> newerMethods(String name) {
        return library(name).stream()
                .flatMap(type -> overridable(name).stream().filter(method -> AllowList.isNewer(type, method)))
                .toList();
    }

    private Set<String> members(String name) {
        return members.computeIfAbsent(name, key -> {
            Set<String> found = new HashSet<>();
            ClassNode node = own.get(name);
            if (node == null) {
                library(name).ifPresent(type -> addMembers(type, found));
            } else {
                node.methods.forEach(method -> found.add(method.name + method.desc));
                node.fields.forEach(field -> found.add(field.name + field.desc));
            }
            return found;
        });
    }

    private static void addMembers(Class<?> type, Set<String> found) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            found.add("<init>" + Type.getConstructorDescriptor(constructor));
        }
        List<Method> methods = new ArrayList<>(List.of(type.getMethods()));
        List<Field> fields = new ArrayList<>(List.of(type.getFields()));
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            methods.addAll(List.of(each.getDeclaredMethods()));
            fields.addAll(List.of(each.getDeclaredFields()));
        }
        if (type.isInterface()) {
            methods.addAll(List.of(Object.class.getMethods()));
        }
        methods.forEach(method -> found.add(method.getName() + Type.getMethodDescriptor(method)));
        fields.forEach(field -> found.add(field.getName() + Type.getDescriptor(field.getType())));
        found.removeIf(member -> AllowList.isNewer(type, member));
    }
}
