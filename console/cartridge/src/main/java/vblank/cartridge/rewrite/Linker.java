package vblank.cartridge.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.MethodRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.rewrite.Checker.Problem;

/**
 * Adds to a game the library code that it can reach, and no more. It follows single methods, since many a library has
 * one that reads a file or the clock beside those that a game wants.
 */
public final class Linker {
    private static final int MOST_PLACES_EXPLAINED = 5;

    /** Marks a library's classes in a ROM. It is an annotation that the JVM does not load. */
    private static final String MARK = "Lvblank/Library;";

    /** A place in the code, and the place that first led there. The game's own have none before them. */
    private record Step(String place, @Nullable Step from) {}

    private record Reached(
            ClassNode node, MethodNode method, @Nullable Step from) {}

    /** A class of a library that the game reaches, and its members, by name and descriptor, that are kept. */
    private record Taken(Library library, Step from, Map<String, Step> kept) {}

    private final List<Library> libraries;
    private final Lowering lowering;
    private final Map<String, byte[]> classes;
    private final Map<String, ClassNode> nodes = new HashMap<>();
    private final Map<String, Taken> taken = new TreeMap<>();
    private final Set<String> mentioned = new HashSet<>();
    private final Deque<Reached> waiting = new ArrayDeque<>();
    private final List<RefusedException> unreadable = new ArrayList<>();

    /** The methods that are called on some object, by the code so far or by the JDK. Any class may override them. */
    private final Map<String, Step> calledOnObjects = new HashMap<>();

    /** The library class that was looked into last. */
    private String inHand = "";

    /** Takes the game's class files by binary name. Of two libraries with one class, the first is used. */
    public Linker(Map<String, byte[]> game, List<Library> libraries) throws RefusedException {
        this.libraries = libraries;
        classes = new TreeMap<>(game);
        lowering = new Lowering(name -> game.containsKey(name)
                ? game.get(name)
                : libraryOf(name)
                        .map(library -> library.classFile().apply(name))
                        .orElse(null));
        List<ClassNode> own = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : classes.entrySet()) {
            file.setValue(lowering.apply(file.getKey(), file.getValue()));
            ClassNode node = ClassFiles.read(file.getKey(), file.getValue());
            Desugaring.dropWhatNeverRuns(node);
            nodes.put(node.name, node);
            own.add(node);
        }
        try {
            link(own);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            // ASM reads nonsense in place of a name or a type without complaint, and trips on it only when it is used.
            Taken suspect = taken.get(inHand);
            if (suspect == null) {
                throw e;
            }
            throw new RefusedException(
                    suspect.library.name() + " is damaged, at the class " + inHand.replace('/', '.')
                            + ". Download or build it again.",
                    e);
        }
    }

    private void link(List<ClassNode> own) throws RefusedException {
        for (ClassNode node : own) {
            Step here = new Step(ClassFiles.sourceFile(node), null);
            mention(node.name, here);
            node.fields.forEach(field -> mentionsFrom(here).mapDesc(field.desc));
            node.methods.forEach(method -> waiting.add(new Reached(node, method, null)));
        }
        while (!waiting.isEmpty()) {
            follow(waiting.remove());
            if (waiting.isEmpty()) {
                List.copyOf(taken.keySet()).forEach(this::keepOverrides);
            }
        }
        if (!unreadable.isEmpty()) {
            throw unreadable.get(0);
        }
        for (Map.Entry<String, Taken> each : taken.entrySet()) {
            ClassNode node = Objects.requireNonNull(nodes.get(each.getKey()));
            inHand = each.getKey();
            trim(node, each.getValue().kept.keySet());
            classes.put(node.name.replace('/', '.'), ClassFiles.write(node));
        }
    }

    /** The classes of the game and its libraries, all for Java 17 or older, by binary name. */
    public Map<String, byte[]> classes() {
        return classes;
    }

    /** The refusal of these classes, with the library of each problem and the way that the game reached it. */
    public String explain(RefusedException refusal) {
        List<String> lines = new ArrayList<>();
        Map<String, List<Problem>> byPlace = new LinkedHashMap<>();
        for (Problem problem : refusal.problems()) {
            Taken owner = taken.get(problem.className());
            if (owner == null) {
                lines.add(problem.toString());
            } else {
                String heading = owner.library.name() + " has code that the console cannot run, reached from "
                        + route(owner.kept.getOrDefault(problem.method(), owner.from)) + ":";
                byPlace.computeIfAbsent(heading, key -> new ArrayList<>()).add(problem);
            }
        }
        byPlace.keySet().stream().limit(MOST_PLACES_EXPLAINED).forEach(heading -> {
            lines.add(heading);
            Objects.requireNonNull(byPlace.get(heading)).forEach(problem -> lines.add("  " + problem));
        });
        if (byPlace.size() > MOST_PLACES_EXPLAINED) {
            lines.add("There are " + (byPlace.size() - MOST_PLACES_EXPLAINED) + " more such places.");
        }
        return lines.isEmpty() ? String.valueOf(refusal.getMessage()) : String.join("\n", lines);
    }

    static boolean isFromLibrary(ClassNode node) {
        return node.invisibleAnnotations != null
                && node.invisibleAnnotations.stream().anyMatch(note -> note.desc.equals(MARK));
    }

    private static String route(Step last) {
        List<String> places = Stream.iterate(last, Objects::nonNull, Step::from)
                .map(Step::place)
                .collect(Collectors.toList());
        Collections.reverse(places);
        return String.join(" -> ", places);
    }

    private void follow(Reached reached) {
        inHand = taken.containsKey(reached.node.name) ? reached.node.name : inHand;
        MethodNode method = reached.method;
        Step here = step(reached, 0);
        Remapper mentions = mentionsFrom(here);
        mentions.mapMethodDesc(method.desc);
        method.exceptions.forEach(mentions::map);
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FieldInsnNode field) {
                use(field.owner, field.name + field.desc, false, step(reached, Bytecode.line(field)));
            } else if (instruction instanceof MethodInsnNode call) {
                boolean onObject = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
                use(call.owner, call.name + call.desc, onObject, step(reached, Bytecode.line(call)));
            } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof Type literal) {
                use(literal.getInternalName(), "class", false, here);
            } else if (instruction instanceof InvokeDynamicInsnNode site) {
                followHandles(site, step(reached, Bytecode.line(site)));
            }
        }
        var typesInCode = new MethodRemapper(new MethodNode(), mentions);
        method.tryCatchBlocks.forEach(block -> block.accept(typesInCode));
        method.instructions.accept(typesInCode);
    }

    private void followHandles(InvokeDynamicInsnNode site, Step from) {
        for (Object argument : site.bsmArgs) {
            if (argument instanceof Handle target) {
                int kind = target.getTag();
                boolean onObject = kind == Opcodes.H_INVOKEVIRTUAL || kind == Opcodes.H_INVOKEINTERFACE;
                use(target.getOwner(), target.getName() + target.getDesc(), onObject, from);
            }
        }
        if (site.bsm.getOwner().equals(Bytecode.LAMBDAS)) {
            use(Type.getReturnType(site.desc).getInternalName(), site.name + site.bsmArgs[0], false, from);
        }
    }

    private static Step step(Reached reached, int line) {
        String name = reached.node.name;
        String place = reached.from == null
                ? ClassFiles.sourceFile(reached.node) + (line > 0 ? ":" + line : "")
                : ClassFiles.methodName(name, reached.method.name);
        return new Step(place, reached.from);
    }

    private Remapper mentionsFrom(Step from) {
        return new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                mention(name, from);
                return name;
            }
        };
    }

    /** A class that is only named needs none of its members, but the JVM loads its supertypes and its outer class. */
    private void mention(String name, Step from) {
        ClassNode node = mentioned.add(name) ? find(name, from) : null;
        if (node == null) {
            return;
        }
        List<String> others = new ArrayList<>(node.interfaces);
        Stream.of(node.superName, node.nestHostClass, node.outerClass)
                .filter(Objects::nonNull)
                .forEach(others::add);
        node.innerClasses.stream()
                .filter(inner -> inner.name.equals(name) && inner.outerName != null)
                .forEach(inner -> others.add(inner.outerName));
        others.forEach(other -> mention(other, from));
        Stream.concat(Stream.of(node.superName), node.interfaces.stream())
                .flatMap(supertype -> Hierarchy.overridable(supertype).stream())
                .forEach(method -> calledOnObjects.putIfAbsent(method, from));
    }

    private Optional<Library> libraryOf(String binaryName) {
        return libraries.stream()
                .filter(library -> !ClassFiles.isReserved(binaryName)
                        && library.classFile().apply(binaryName) != null)
                .findFirst();
    }

    private @Nullable ClassNode find(String name, Step from) {
        String binaryName = name.replace('/', '.');
        Library library = nodes.containsKey(name) ? null : libraryOf(binaryName).orElse(null);
        if (library != null) {
            try {
                byte[] file = Objects.requireNonNull(library.classFile().apply(binaryName));
                ClassNode node = ClassFiles.read(binaryName, lowering.apply(binaryName, file));
                // Many vectors and collections have this interface, and no cartridge has a stream that could call it.
                Collections.replaceAll(node.interfaces, "java/io/Externalizable", "java/io/Serializable");
                node.interfaces = new ArrayList<>(new LinkedHashSet<>(node.interfaces));
                inHand = name;
                nodes.put(name, node);
                taken.put(name, new Taken(library, from, new HashMap<>()));
            } catch (RefusedException e) {
                unreadable.add(new RefusedException(
                        library.name() + ", reached from " + route(from) + ": " + e.getMessage(), e));
            }
        }
        return nodes.get(name);
    }

    /** Keeps a field or method wherever a class gets it from, with the initialisers that its use may run. */
    private void use(String owner, String member, boolean onObject, Step from) {
        mention(owner, from);
        if (onObject) {
            calledOnObjects.putIfAbsent(member, from);
        }
        for (String each : Hierarchy.lineage(owner, nodes::get)) {
            keep(each, "<clinit>()V", from);
            // Enum.valueOf, EnumSet and EnumMap call it by reflection.
            if (Optional.ofNullable(nodes.get(each)).filter(Bytecode::isEnum).isPresent()) {
                keep(each, "values()[L" + each + ";", from);
            }
        }
        for (String each : Hierarchy.lineage(owner, nodes::get)) {
            if (keep(each, member, from)) {
                return;
            }
        }
    }

    /** Overrides can only run in a class of which objects are made. */
    private void keepOverrides(String name) {
        ClassNode node = Objects.requireNonNull(nodes.get(name));
        Optional<Step> made = Objects.requireNonNull(taken.get(name)).kept.entrySet().stream()
                .filter(member -> member.getKey().startsWith("<init>"))
                .map(Map.Entry::getValue)
                .findFirst();
        for (MethodNode method : node.methods) {
            Step caller = calledOnObjects.get(method.name + method.desc);
            boolean overrides = (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0;
            if (caller != null && overrides && (made.isPresent() || Bytecode.isInterface(node))) {
                keep(name, method.name + method.desc, made.orElse(caller));
            }
        }
    }

    /** Whether the class declares the member. */
    private boolean keep(String name, String member, Step from) {
        ClassNode node = nodes.get(name);
        if (node == null) {
            return false;
        }
        Optional<MethodNode> method = node.methods.stream()
                .filter(each -> member.equals(each.name + each.desc))
                .findFirst();
        boolean declares = method.isPresent() || node.fields.stream().anyMatch(f -> member.equals(f.name + f.desc));
        Taken owner = taken.get(name);
        if (declares && owner != null && !owner.kept.containsKey(member)) {
            Optional<Reached> reached = method.map(code -> new Reached(node, code, from));
            owner.kept.put(member, reached.map(code -> step(code, 0)).orElse(from));
            reached.ifPresent(waiting::add);
        }
        return declares;
    }

    private void trim(ClassNode node, Set<String> kept) {
        node.visitAnnotation(MARK, false);
        node.methods.removeIf(method -> !kept.contains(method.name + method.desc));
        node.fields.removeIf(field -> !kept.contains(field.name + field.desc));
        node.innerClasses.removeIf(inner -> !mentioned.contains(inner.name));
        Stream.of(node.nestMembers, node.permittedSubclasses)
                .filter(Objects::nonNull)
                .forEach(names -> names.retainAll(mentioned));
    }
}
