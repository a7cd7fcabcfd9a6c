package vblank.export;

import java.io.PrintStream;
import java.util.List;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.diagnostics.Problem;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;
import vblank.cartridge.rom.LoadException;
import vblank.web.Exports;

/** Runs TeaVM. Its WebAssembly back end is used because the JavaScript one computes {@code float} as {@code double}. */
final class WasmCompiler {
    private static final String OUTPUT = "module.wasm";
    private static final String DECODER = "com.github.trilarion.";

    private WasmCompiler() {}

    /** A module, and whether any of the OGG decoder is in it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Compiled(byte[] module, boolean hasDecoder) {}

    /** The module with the machine and the cartridge in it. */
    static Compiled compile(CartridgeClasses cartridge, String mainClass, boolean playsOgg, PrintStream progress)
            throws LoadException {
        try (PageClassPath classPath = new PageClassPath(cartridge)) {
            WasmGCTarget target = new WasmGCTarget();
            target.setStrict(true);
            target.setObfuscated(true);
            ReferenceCache references = new ReferenceCache();
            TeaVMBuilder builder = new TeaVMBuilder(target);
            builder.setReferenceCache(references);
            builder.setResourceProvider(classPath);
            builder.setClassLoader(WasmCompiler.class.getClassLoader());
            builder.setClassSource(new PreOptimizingClassHolderSource(
                    new ClasspathClassHolderSource(classPath, references, new SubstituteNames())));
            builder.setStrict(true);
            TeaVM vm = builder.build();
            vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
            vm.setProgressListener(new Steps(progress));
            vm.installPlugins();
            vm.add(new Patcher(mainClass, playsOgg));
            vm.setEntryPoint(Exports.class.getName());

            MemoryBuildTarget output = new MemoryBuildTarget();
            vm.build(output, OUTPUT);
            List<Problem> problems = vm.getProblemProvider().getSevereProblems();
            if (!problems.isEmpty()) {
                throw LoadException.refused(
                        MissingCalls.describe(problems, vm.getDependencyInfo().getCallGraph(), cartridge));
            }
            return new Compiled(
                    output.getContent(OUTPUT),
                    vm.getDependencyInfo().getReachableClasses().stream().anyMatch(name -> name.startsWith(DECODER)));
        }
    }

    private record Steps(PrintStream out) implements TeaVMProgressListener {
        @Override
        public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
            out.println(
                    phase == TeaVMPhase.DEPENDENCY_ANALYSIS
                            ? "Step 1 of 2: finding the code that the game uses..."
                            : "Step 2 of 2: compiling it to WebAssembly...");
            return TeaVMProgressFeedback.CONTINUE;
        }

        @Override
        public TeaVMProgressFeedback progressReached(int progress) {
            return TeaVMProgressFeedback.CONTINUE;
        }
    }
}
