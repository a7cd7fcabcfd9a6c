package vblank.cartridge.rewrite;

import static vblank.cartridge.rewrite.Bytecode.call;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.cartridge.profile.Tracer;
import vblank.cartridge.runtime.TraceHooks;

/**
 * Makes code report to a {@link Tracer}. It has been metered already, so the reports cost no cycles. Only the bodies of
 * methods change, so the result can take the place of running classes.
 */
public final class Tracing {
    private static final int AFTER_EVERY_STORE = -1;
    private static final String CHANGES_NO_FIELD =
            "vblank/cartridge/runtime/(Hooks|Heap)|vblank/api/Screen|java/lang/(Math|StrictMath|String|Object)";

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

    /** Reports wherever a field can have changed: after each store and each call, and as a method begins. */
    public static Code stores(Code code, Tracer tracer) {
        return trace(code, any -> true, AFTER_EVERY_STORE, tracer).orElse(code);
    }

    /**
     * Reports just before a line runs. It is empty if the line has no code.
     *
     * @param path the source file's, which may begin with any folders
     */
    public static Optional<Code> line(Code code, String path, int line, Tracer tracer) {
        Predicate<ClassNode> named = node -> ("/" + path).endsWith("/" + node.sourceFile);
        Predicate<ClassNode> inItsFolder =
                node -> ("/" + path).endsWith("/" + node.name.replaceFirst("[^/]*$", "") + node.sourceFile);
        boolean tidy =
                code.forJvm.values().stream().anyMatch(file -> inItsFolder.test(read(file, ClassReader.SKIP_CODE)));
        return trace(code, tidy ? inItsFolder : named, line, tracer);
    }

    private static Optional<Code> trace(Code code, Predicate<ClassNode> wanted, int line, Tracer tracer) {
        Map<String, byte[]> traced = new TreeMap<>();
        code.forJvm.forEach((name, file) -> {
            if (wanted.test(read(file, ClassReader.SKIP_CODE))) {
                trace(read(file, ClassReader.EXPAND_FRAMES), line).ifPresent(changed -> traced.put(name, changed));
            }
        });
        return traced.isEmpty() ? Optional.empty() : Optional.of(code.reportingTo(tracer, traced));
    }

    private static Optional<byte[]> trace(ClassNode node, int line) {
        int reports = 0;
        for (MethodNode method : node.methods) {
            reports += new Tracing(node, method).rewrite(line);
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
    private int rewrite(int line) {
        int reports = 0;
        boolean due = false;
        for (AbstractInsnNode instruction : original) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode number) {
                // A statement of several lines comes back to its first, with values on the stack.
                due |= line == AFTER_EVERY_STORE ? reports == 0 : number.line == line;
            } else if (opcode < 0 && method.localVariables != null) {
                method.localVariables.stream()
                        .filter(v -> v.start == instruction)
                        .forEach(inScope::add);
                inScope.removeIf(variable -> variable.end == instruction);
            } else if (opcode >= 0 && due) {
                due = false;
                if (frame.stack != null && (reports == 0 || frame.stack.isEmpty())) {
                    InsnList report = report(line == AFTER_EVERY_STORE);
                    if (opcode == Opcodes.NEW) {
                        method.instructions.insert(instruction, report); // Stack map frames name its place.
                    } else {
                        method.instructions.insertBefore(instruction, report);
                    }
                    reports++;
                }
            }
            instruction.accept(frame);
            if (line == AFTER_EVERY_STORE && frame.locals != null && mayStore(instruction)) {
                method.instructions.insert(instruction, report(false));
                reports++;
            }
        }
        return reports;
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
