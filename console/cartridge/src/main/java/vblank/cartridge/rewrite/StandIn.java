package vblank.cartridge.rewrite;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import vblank.cartridge.runtime.Contents;
import vblank.cartridge.runtime.Decimals;
import vblank.cartridge.runtime.Hashes;
import vblank.cartridge.runtime.Heap;
import vblank.cartridge.runtime.OrderedCollections;
import vblank.cartridge.runtime.Output;
import vblank.cartridge.runtime.PortableText;
import vblank.cartridge.runtime.Replaces;
import vblank.cartridge.runtime.SeededRandom;

/** A method of the runtime package that {@link Replaces} one of the JDK, in a class and its subtypes. */
record StandIn(Method method, Class<?> owner, Method original) {
    private static final List<StandIn> ALL = Stream.of(
                    SeededRandom.class,
                    Contents.class,
                    Decimals.class,
                    Hashes.class,
                    Heap.class,
                    OrderedCollections.class,
                    Output.class,
                    PortableText.class)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .flatMap(method -> Stream.of(method.getAnnotation(Replaces.class).value())
                    .map(owner -> new StandIn(method, owner, original(method, owner))))
            .toList();

    static Optional<StandIn> find(MethodInsnNode call, Class<?> callee) {
        for (StandIn standIn : ALL) {
            if (standIn.matches(call, callee)) {
                return Optional.of(standIn);
            }
        }
        return Optional.empty();
    }

    private boolean matches(MethodInsnNode call, Class<?> callee) {
        return call.name.equals(original.getName())
                && call.desc.equals(Type.getMethodDescriptor(original))
                && (call.getOpcode() == Opcodes.INVOKESTATIC) == Modifier.isStatic(original.getModifiers())
                && owner.isAssignableFrom(callee);
    }

    private static Method original(Method method, Class<?> owner) {
        String given = method.getAnnotation(Replaces.class).name();
        String name = given.isEmpty() ? method.getName() : given;
        List<Class<?>> parameters = Arrays.asList(method.getParameterTypes());
        for (Method each : owner.getMethods()) {
            int receivers = Modifier.isStatic(each.getModifiers()) ? 0 : 1;
            if (each.getName().equals(name)
                    && each.getReturnType() == method.getReturnType()
                    && each.getParameterCount() + receivers == parameters.size()
                    && (receivers == 0 || parameters.get(0) == owner)
                    && List.of(each.getParameterTypes()).equals(parameters.subList(receivers, parameters.size()))) {
                return each;
            }
        }
        throw new IllegalStateException(method + " replaces nothing in " + owner);
    }
}
