package vblank.export;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;
import vblank.web.patch.Instructions;

/** What TeaVM reads: the cartridge, then this JVM's class path, with the instructions that would trap sent to helpers. */
final class PageClassPath implements ResourceProvider {
    private static final String HELPERS = Type.getInternalName(Instructions.class);
    private static final String COUNTS = "org/teavm/classlib/java/util/stream/.*\\.(limit|skip)";

    /** TeaVM's 15 MB of other languages are left out of the toolchain, since a cartridge has no locale. */
    private static final String LOCALES = "org/teavm/classlib/impl/unicode/cldr-json.zip";

    private final ResourceProvider rest = ResourceProvider.ofClassPath(
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(File::new)
                    .toList());
    private final CartridgeClasses cartridge;

    PageClassPath(CartridgeClasses cartridge) {
        this.cartridge = cartridge;
    }

    @Override
    public Iterator<Resource> getResources(String name) {
        if (name.equals(LOCALES)) {
            return resource(new byte[0]);
        }
        if (!name.endsWith(".class") || name.startsWith(HELPERS) || isTeaVmItself(name)) {
            return rest.getResources(name);
        }
        return cartridge
                .named(name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                .or(() -> Optional.ofNullable(rest.getResource(name)).map(PageClassPath::read))
                .map(node -> resource(withHelpers(node)))
                .orElse(Collections.emptyIterator());
    }

    private static boolean isTeaVmItself(String name) {
        return name.startsWith("org/teavm/") && !name.startsWith("org/teavm/classlib/java/");
    }

    static ClassNode read(byte[] file) {
        ClassNode node = new ClassNode();
        new ClassReader(file).accept(node, 0);
        return node;
    }

    private static ClassNode read(Resource resource) {
        try (InputStream in = resource.open()) {
            return read(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] withHelpers(ClassNode node) {
        ClassNode copy = new ClassNode();
        node.accept(copy);
        for (MethodNode method : copy.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction.getOpcode() == Opcodes.L2I && (copy.name + "." + method.name).matches(COUNTS)) {
                    method.instructions.set(instruction, helper("count", "(J)I"));
                } else {
                    sendToHelper(method.instructions, instruction);
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        copy.accept(writer);
        return writer.toByteArray();
    }

    private static void sendToHelper(InsnList code, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode == Opcodes.FREM || opcode == Opcodes.DREM) {
            code.set(instruction, helper("remainder", opcode == Opcodes.FREM ? "(FF)F" : "(DD)D"));
        } else if (!isPositiveConstant(instruction.getPrevious())) {
            switch (opcode) {
                case Opcodes.IDIV -> code.set(instruction, helper("divide", "(II)I"));
                case Opcodes.LDIV -> code.set(instruction, helper("divide", "(JJ)J"));
                case Opcodes.IREM -> code.set(instruction, helper("remainder", "(II)I"));
                case Opcodes.LREM -> code.set(instruction, helper("remainder", "(JJ)J"));
                case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> code.insertBefore(instruction, helper("length", "(I)I"));
                default -> {}
            }
        }
    }

    private static boolean isPositiveConstant(@Nullable AbstractInsnNode instruction) {
        if (instruction instanceof LdcInsnNode constant) {
            return constant.cst instanceof Number number && number.longValue() > 0;
        }
        if (instruction instanceof IntInsnNode constant) {
            return constant.getOpcode() != Opcodes.NEWARRAY && constant.operand > 0;
        }
        return instruction != null
                && instruction.getOpcode() >= Opcodes.ICONST_1
                && instruction.getOpcode() <= Opcodes.ICONST_5;
    }

    private static MethodInsnNode helper(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, HELPERS, name, descriptor);
    }

    private static Iterator<Resource> resource(byte[] bytes) {
        Resource resource = new Resource() {
            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }

            @Override
            public @Nullable Date getModificationDate() {
                return null;
            }
        };
        return List.of(resource).iterator();
    }

    @Override
    public void close() {
        rest.close();
    }
}
