package vblank.export;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import vblank.api.Sprite;
import vblank.cartridge.assets.audio.AudioFile;
import vblank.web.patch.Declares;
import vblank.web.patch.Patches;

/** Changes classes as TeaVM reads them: it applies the {@link Patches}, and writes the methods that Java cannot say. */
final class Patcher implements ClassHolderTransformer {
    private static final String KEPT = "$unpatched";
    private static final String OGG_FILE = AudioFile.class.getPackageName() + ".OggFile";

    private final Map<String, List<Patch>> byTarget = new HashMap<>();
    private final Map<MethodReference, Patch> bySource = new HashMap<>();
    private final String mainClass;
    private final boolean playsOgg;

    private record Patch(MethodReference source, MethodReference target, boolean isStatic) {
        static Patch of(Method source, Class<?> owner, String home) {
            List<Class<?>> parameters = List.of(source.getParameterTypes());
            for (Method target : Stream.of(owner.getDeclaredMethods(), owner.getMethods())
                    .flatMap(Stream::of)
                    .sorted(Comparator.comparing(Method::isBridge))
                    .toList()) {
                boolean isStatic = Modifier.isStatic(target.getModifiers());
                if (target.getName().equals(source.getName())
                        && (isStatic
                                || (!parameters.isEmpty() && parameters.get(0).isAssignableFrom(owner)))
                        && List.of(target.getParameterTypes())
                                .equals(parameters.subList(isStatic ? 0 : 1, parameters.size()))) {
                    return new Patch(
                            reference(source.getDeclaringClass().getName(), source), reference(home, target), isStatic);
                }
            }
            throw new IllegalStateException(source + " patches nothing in " + owner);
        }

        private static MethodReference reference(String owner, Method method) {
            return new MethodReference(
                    owner, MethodDescriptor.parse(method.getName() + Type.getMethodDescriptor(method)));
        }

        MethodDescriptor kept() {
            return new MethodDescriptor(target.getName() + KEPT, target.getSignature());
        }
    }

    Patcher(String mainClass, boolean playsOgg) {
        this.playsOgg = playsOgg;
        this.mainClass = mainClass;
        for (Class<?> type : WebClasses.ALL) {
            Patches mark = type.getAnnotation(Patches.class);
            if (mark == null) {
                continue;
            }
            for (Class<?> owner : mark.value()) {
                Stream.of(type.getDeclaredMethods())
                        .filter(method -> Modifier.isPublic(method.getModifiers()))
                        .sorted(Comparator.comparing(Method::toString))
                        .map(method -> Patch.of(method, owner, mark.in().isEmpty() ? owner.getName() : mark.in()))
                        .forEach(patch -> {
                            byTarget.computeIfAbsent(patch.target().getClassName(), name -> new ArrayList<>())
                                    .add(patch);
                            bySource.putIfAbsent(patch.source(), patch);
                        });
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            Patch patch = bySource.get(method.getReference());
            if (patch != null && method.getProgram() != null) {
                callUnpatched(method, patch);
            }
            writeNative(method, context.getHierarchy());
            markOverride(type, method);
            // Emptying this class leaves out the decoder, whose licence puts duties on whoever shares the page.
            if (!playsOgg && type.getName().equals(OGG_FILE)) {
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct(IllegalStateException.class)
                        .raise();
            }
        }
        byTarget.getOrDefault(type.getName(), List.of()).forEach(patch -> apply(patch, type, context.getHierarchy()));
    }

    private static void apply(Patch patch, ClassHolder type, ClassHierarchy hierarchy) {
        MethodHolder old = type.getMethod(patch.target().getDescriptor());
        if (old != null) {
            type.removeMethod(old);
            MethodHolder kept = new MethodHolder(patch.kept());
            kept.getModifiers().addAll(old.getModifiers());
            kept.setLevel(AccessLevel.PUBLIC);
            kept.setProgram(old.getProgram());
            type.addMethod(kept);
        }
        MethodHolder method = new MethodHolder(patch.target().getDescriptor());
        method.setLevel(old == null ? AccessLevel.PUBLIC : old.getLevel());
        if (patch.isStatic()) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        ProgramEmitter code = ProgramEmitter.create(method, hierarchy);
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(patch.source());
        call.setArguments(IntStream.rangeClosed(patch.isStatic() ? 1 : 0, method.parameterCount())
                .mapToObj(code.getProgram()::variableAt)
                .toArray(Variable[]::new));
        code.addInstruction(call);
        if (method.getResultType().equals(ValueType.VOID)) {
            code.exit();
        } else {
            ValueEmitter result = code.newVar(method.getResultType());
            call.setReceiver(result.getVariable());
            result.returnValue();
        }
    }

    private static void callUnpatched(MethodHolder method, Patch patch) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().equals(patch.target())) {
                    call.setMethod(new MethodReference(patch.target().getClassName(), patch.kept()));
                }
            }
        }
    }

    private void writeNative(MethodHolder method, ClassHierarchy hierarchy) {
        Consumer<ProgramEmitter> body = switch (method.getOwnerName() + "." + method.getName()) {
            case "vblank.web.PageProgram.newCartridge" ->
                code -> code.construct(mainClass).returnValue();
            case "vblank.machine.raster.RawAccess.packed" ->
                code -> code.var(1, Sprite.class)
                        .getField("packed", Object.class)
                        .returnValue();
            case "vblank.machine.raster.RawAccess.setPacked" ->
                code -> code.var(1, Sprite.class)
                        .setField("packed", code.var(2, Object.class))
                        .exit();
            default -> null;
        };
        if (body != null) {
            method.getModifiers().remove(ElementModifier.NATIVE);
            body.accept(ProgramEmitter.create(method, hierarchy));
        }
    }

    private static void markOverride(ClassHolder type, MethodHolder method) {
        if (type.getName().equals("java.lang.Object") || method.hasModifier(ElementModifier.ABSTRACT)) {
            return;
        }
        boolean jdk = type.getName().startsWith("java.") || type.getName().startsWith("org.teavm.");
        switch (method.getDescriptor().toString()) {
            case "toString()Ljava/lang/String;" -> type.getInterfaces().add(Declares.ToString.class.getName());
            case "hashCode()I" ->
                type.getInterfaces().add((jdk ? Declares.JdkHashCode.class : Declares.OwnHashCode.class).getName());
            default -> {}
        }
    }
}
