package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.machine.Machine;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/** Class files that no compiler would write, or that were hurt on the way. */
class DamagedClassTest {
    private static final String GAME = "s0.Game";
    private static final Sample SAMPLE = Sample.of("""
            record Spot(int x) {}
            void run() {
                for (int i = 0; i < 3; i++) {
                    try { say(Stream.of(new Spot(6 / i)).map(Object::toString).toList() + "!"); }
                    catch (ArithmeticException e) { say(new int[i][2]); }
                }
            }
            """);

    @Property(seed = "3", tries = 400)
    void aChangedByteEndsInARefusalOrARun(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = original();
        file[random.nextInt(file.length)] = (byte) random.nextInt(256);
        try (Machine machine = new ThreadedMachine(Sample.setup(Code.admit(with(GAME, file), GAME)), Video.INLINE)) {
            machine.run(1);
            assertTrue(machine.dot() > 0 || machine.fault().isPresent());
        } catch (RefusedException refused) {
            assertFalse(refused.getMessage().isBlank());
        }
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        byte[] file = original();
        for (int length = 0; length < file.length - 1; length += 7) {
            assertRefused("build the cartridge again", with(GAME, Arrays.copyOf(file, length)));
        }
    }

    @Test
    void aNewerClassVersionIsRefusedByName() {
        byte[] file = original();
        file[7] = 65;
        assertRefused("compiled for Java 21", with(GAME, file));
    }

    @Test
    void aMissingClassIsNamedWithTheLineThatNeedsIt() {
        Map<String, byte[]> classes = new HashMap<>(SAMPLE.classes());
        classes.remove("s0.Game$Spot");
        assertRefused("Game.java:5: s0.Game$Spot is missing", classes);
    }

    @Test
    void aFileUnderAnotherNameIsRefused() {
        assertRefused("holds another class", with("s0.Other", original()));
    }

    @Test
    void theConsolesPackagesAreRefused() throws RefusedException {
        for (String name : new String[] {
            "java.lang.X", "vblank.api.X", "vblank.kit.X", "vblank.machine.cpu.X", "vblank.cartridge.runtime.X"
        }) {
            byte[] file = changed(node -> node.name = name.replace('.', '/'));
            assertRefused("a package of your own", with(name, file));
        }
    }

    @Test
    void aClassThatExtendsItselfIsRefused() throws RefusedException {
        assertRefused("build the cartridge again", with(GAME, changed(node -> node.superName = node.name)));
    }

    @Test
    void codeThatDoesNotVerifyIsRefused() throws RefusedException {
        assertRefused("s0.Game is damaged", running(run -> {
            run.visitInsn(Opcodes.ICONST_0);
            run.visitInsn(Opcodes.ATHROW);
        }));
    }

    @Test
    void aMethodThatMeteringMakesTooLongIsRefused() throws RefusedException {
        assertRefused("run is too long to meter", running(run -> {
            for (int i = 0; i < 12_000; i++) {
                run.visitVarInsn(Opcodes.ALOAD, 0);
                run.visitMethodInsn(Opcodes.INVOKEVIRTUAL, "s0/Game", "run", "()V", false);
            }
            run.visitInsn(Opcodes.RETURN);
        }));
    }

    @Test
    void aLoopMadeOfAHandlerAloneCanBeStopped() throws RefusedException {
        Map<String, byte[]> classes = running(run -> {
            Label handler = new Label();
            Label end = new Label();
            run.visitTryCatchBlock(handler, end, handler, null);
            run.visitInsn(Opcodes.ACONST_NULL);
            run.visitLabel(handler);
            run.visitFrame(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
            run.visitInsn(Opcodes.ATHROW);
            run.visitLabel(end);
        });
        try (Machine machine =
                new ThreadedMachine(Sample.setup(Code.admit(classes, GAME)).settings(Settings.DEFAULT), Video.INLINE)) {
            machine.runTo(1000);
            assertEquals(1000, machine.dot());
        }
    }

    private static Map<String, byte[]> running(Consumer<MethodNode> body) throws RefusedException {
        MethodNode run = new MethodNode(0, "run", "()V", null, null);
        body.accept(run);
        return with(GAME, changed(node -> node.methods.replaceAll(old -> old.name.equals("run") ? run : old)));
    }

    private static byte[] changed(Consumer<ClassNode> change) throws RefusedException {
        ClassNode node = ClassFiles.read(GAME, original());
        change.accept(node);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    private static byte[] original() {
        return SAMPLE.classes().get(GAME).clone();
    }

    private static Map<String, byte[]> with(String name, byte[] file) {
        Map<String, byte[]> classes = new HashMap<>(SAMPLE.classes());
        classes.put(name, file);
        return classes;
    }

    private static void assertRefused(String words, Map<String, byte[]> classes) {
        String message = assertThrows(RefusedException.class, () -> Code.admit(classes, GAME))
                .getMessage();
        assertTrue(message.contains(words), message);
    }
}
