package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import vblank.cartridge.profile.Tracer;
import vblank.cartridge.runtime.TraceHooks;

/**
 * Makes code report to a {@link Tracer}. It has been metered already, so the reports cost no cycles. Only the bodies of
 * methods change, so the result can take the place of running classes.
 */
public final class Tracing {
    private static final String CHANGES_NO_FIELD =
            "vblank/cartridge/runtime/(Hooks|Heap)|vblank/api/Screen|java/lang/(Math|StrictMath|String|Object)";

    /** Where the reports go. */
    public enum Places {
        /** Before each time that a line runs. */
        RUNS,
        /** Before every instruction of a line that could throw, so that the last report is from just before a fault. */
        RISKS,
        /** Wherever a field can have changed, on any line: after each store and each call, and as a method begins. */
        STORES
    }

    private final MethodNode method;
    private final List<AbstractInsnNode> original;

    /** The types that the JVM knows to be on the stack and in the variables, as the method is walked through. */
    private final AnalyzerAdapter frame;

    private final Set<LocalVariableNode> inScope = new HashSet<>();

    private Tracing(ClassNode owner, MethodNode method) {
        this.method = method;
        original = List.of(method.instructions.toArray());
        frame = new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
    }

    public static Code stores(Code code, Tracer tracer) {
        return trace(code, any -> true, Places.STORES, 0, tracer).orElse(code);
    }

    /**
     * Traces one line. It is empty if the line has no code.
     *
     * @param path the source file's, which may begin with any folders
     */
    public static Optional<Code> line(Code code, String path, int line, Places places, Tracer tracer) {
        Predicate<ClassNode> named = node -> ("/" + path).endsWith("/" + node.sourceFile);
        Predicate<ClassNode> inItsFolder =
                node -> ("/" + path).endsWith("/" + node.name.replaceFirst("[^/]*$", "") + node.sourceFile);
        boolean tidy =
                code.forJvm.values().stream().anyMatch(file -> inItsFolder.test(read(file, ClassReader.SKIP_CODE)));
        return trace(code, tidy ? inItsFolder : named, places, line, tracer);
    }

    private static Optional<Code> trace(
            Code code, Predicate<ClassNode> wanted, Places places, int line, Tracer tracer) {
        Map<String, byte[]> traced = new TreeMap<>();
        code.forJvm.forEach((name, file) -> {
            if (wanted.test(read(file, ClassReader.SKIP_CODE))) {
                trace(read(file, ClassReader.EXPAND_FRAMES), places, line)
                        .ifPresent(changed -> traced.put(name, changed));
            }
        });
        return traced.isEmpty() ? Optional.empty() : Optional.of(code.reportingTo(tracer, traced));
    }

    private static Optional<byte[]> trace(ClassNode node, Places places, int line) {
        int reports = 0;
        for (MethodNode method : node.methods) {
            reports += new Tracing(node, method).rewrite(places, line);
        }
        try {
            return reports == 0 ? Optional.empty() : Optional.of(ClassFiles.write(node));
        } catch (RefusedException tooLong) {
            // What this class changes is then noticed in its caller.
            return Optional.empty();
        }
    }

    private static ClassNode read(byte[] file, int options) {
        ClassNode node = new ClassNode();
        new ClassReader(file).accept(node, options);
        return node;
    }

    /** Gives the number of reports that it has put in. */
    private int rewrite(Places places, int line) {
        Set<AbstractInsnNode> runs = places == Places.RUNS ? runs(line) : Set.of();
        List<LocalVariableNode> variables = Objects.requireNonNullElse(method.localVariables, List.of());
        int reports = 0;
        int current = 0;
        for (AbstractInsnNode instruction : original) {
            if (instruction instanceof LineNumberNode number) {
                current = number.line;
            } else if (instruction instanceof LabelNode label) {
                variables.stream()
                        .filter(variable -> variable.start.equals(label))
                        .forEach(inScope::add);
                inScope.removeIf(variable -> variable.end.equals(label));
            }
            boolean before = frame.stack != null
                    && instruction.getOpcode() >= 0
                    && switch (places) {
                        // A statement of several lines comes back to its first, with values on the stack.
                        case RUNS -> runs.contains(instruction) && (reports == 0 || frame.stack.isEmpty());
                        case RISKS -> current == line && mayThrow(instruction);
                        case STORES -> current > 0 && reports == 0;
                    };
            if (before && instruction.getOpcode() == Opcodes.NEW) {
                method.instructions.insert(instruction, report(places == Places.STORES)); // Frames name its place.
            } else if (before) {
                method.instructions.insertBefore(instruction, report(places == Places.STORES));
            }
            instruction.accept(frame);
            boolean after = places == Places.STORES && frame.locals != null && mayStore(instruction);
            if (after) {
                method.instructions.insert(instruction, report(false));
            }
            reports += before || after ? 1 : 0;
        }
        return reports;
    }

    /** The instructions at which a line begins. A loop's own line begins with each round, once its variable is set. */
    private Set<AbstractInsnNode> runs(int line) {
        Set<AbstractInsnNode> starts = new HashSet<>();
        Set<AbstractInsnNode> rounds = new HashSet<>();
        List<AbstractInsnNode> onLine = new ArrayList<>();
        int current = 0;
        for (AbstractInsnNode instruction : original) {
            current = instruction instanceof LineNumberNode number ? number.line : current;
            if (current == line && instruction instanceof LineNumberNode) {
                starts.add(firstReal(instruction));
            } else if (current == line && instruction instanceof JumpInsnNode jump && onLine.contains(jump.label)) {
                Stream.ofNullable(method.localVariables)
                        .flatMap(List::stream)
                        .map(variable -> variable.start)
                        .filter(start -> onLine.indexOf(start) >= onLine.indexOf(jump.label))
                        .filter(start -> onLine.contains(firstReal(start)))
                        .max(Comparator.comparing(onLine::indexOf))
                        .ifPresent(start -> rounds.add(firstReal(start)));
            }
            if (current == line) {
                onLine.add(instruction);
            }
        }
        return rounds.isEmpty() ? starts : rounds;
    }

    private static AbstractInsnNode firstReal(AbstractInsnNode from) {
        return from.getOpcode() >= 0 || from.getNext() == null ? from : firstReal(from.getNext());
    }

    private static boolean mayThrow(AbstractInsnNode instruction) {
        return !(instruction instanceof VarInsnNode || instruction instanceof JumpInsnNode)
                && instruction.getOpcode() > Opcodes.LDC;
    }

    private static boolean mayStore(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
                || (instruction instanceof MethodInsnNode call && !call.owner.matches(CHANGES_NO_FIELD));
    }

    /** It has no branch, so the stack map frames stay right. */
    private InsnList report(boolean entering) {
        MethodNode report = new MethodNode();
        GeneratorAdapter code = new GeneratorAdapter(report, Opcodes.ACC_STATIC, "report", "()V");
        code.push(entering);
        call(TraceHooks.class, "reach").accept(report);
        for (int slot = 0; slot < frame.locals.size(); slot++) {
            for (LocalVariableNode variable : inScope) {
                Type type = Type.getType(variable.desc);
                if (variable.index == slot && holds(frame.locals.get(slot), type)) {
                    report.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
                    code.valueOf(type);
                    code.push(variable.name);
                    call(TraceHooks.class, "local").accept(report);
                }
            }
        }
        call(TraceHooks.class, "leave").accept(report);
        return report.instructions;
    }

    /** A variable can be in scope and not ready, as {@code this} is at the start of a constructor. */
    private static boolean holds(Object known, Type type) {
        return switch (type.getSort()) {
            case Type.OBJECT, Type.ARRAY -> known instanceof String || known.equals(Opcodes.NULL);
            case Type.LONG -> known.equals(Opcodes.LONG);
            case Type.DOUBLE -> known.equals(Opcodes.DOUBLE);
            case Type.FLOAT -> known.equals(Opcodes.FLOAT);
            default -> known.equals(Opcodes.INTEGER);
        };
    }
}
