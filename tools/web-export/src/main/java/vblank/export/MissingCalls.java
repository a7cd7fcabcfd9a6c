package vblank.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/** Traces what TeaVM could not find back to the lines of the cartridge that lead there. */
final class MissingCalls {
    private MissingCalls() {}

    static String describe(List<Problem> problems, CallGraph graph, CartridgeClasses cartridge) {
        Set<Refusal> refusals = new TreeSet<>();
        Set<String> ours = new TreeSet<>();
        for (Problem problem : problems) {
            CallLocation at = problem.getLocation();
            List<Refusal> found = at == null ? List.of() : trace(at, name(problem), graph, cartridge);
            refusals.addAll(found);
            if (found.isEmpty()) {
                DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
                problem.render(text);
                ours.add("The console itself cannot be compiled for a page: " + text.getText()
                        + (at == null ? "" : ", in " + at.getMethod()));
            }
        }
        return refusals.isEmpty() ? String.join("\n", ours) : Refusal.lines(refusals);
    }

    private static String name(Problem problem) {
        Object missing = problem.getParams().length == 0 ? problem.getText() : problem.getParams()[0];
        return missing instanceof MethodReference method ? name(method) : missing.toString();
    }

    private static String name(MethodReference method) {
        return method.getClassName() + "." + method.getName();
    }

    /** Climbs from caller to caller, and gives the nearest lines of the cartridge. */
    private static List<Refusal> trace(CallLocation at, String missing, CallGraph graph, CartridgeClasses cartridge) {
        Optional<ClassNode> own = cartridge.named(at.getMethod().getClassName());
        if (own.isPresent()) {
            return List.of(refusal(own.get(), at.getSourceLocation(), missing));
        }
        List<Refusal> found = new ArrayList<>();
        Set<CallGraphNode> seen = new HashSet<>();
        List<CallGraphNode> level =
                Stream.ofNullable(graph.getNode(at.getMethod())).toList();
        while (found.isEmpty() && !level.isEmpty()) {
            List<CallGraphNode> callers = new ArrayList<>();
            for (CallGraphNode callee : level) {
                for (CallSite site : callee.getCallerCallSites()) {
                    for (CallGraphNode caller : site.getCallers()) {
                        cartridge
                                .named(caller.getMethod().getClassName())
                                .ifPresent(node -> site.getLocations(caller)
                                        .forEach(line -> found.add(refusal(node, line, name(callee.getMethod())))));
                        if (seen.add(caller)) {
                            callers.add(caller);
                        }
                    }
                }
            }
            level = callers;
        }
        return found;
    }

    private static Refusal refusal(ClassNode node, @Nullable TextLocation line, String name) {
        return Differences.missing(CartridgeClasses.sourceFile(node), line == null ? 0 : line.getLine(), name);
    }
}
