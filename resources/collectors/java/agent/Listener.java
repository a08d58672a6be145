package faultline;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Hears of tests through calls that the Weaver puts into JUnit. No build tool lets a JUnit 4 listener be added from
 * outside, and reflection serves every version of JUnit 4, 5 and 6.
 */
public final class Listener {
    static Recorder recorder;

    private static final Map<List<Object>, Method> methods = new ConcurrentHashMap<>();
    /** While the platform runs, it also reports the JUnit 4 tests. */
    private static int openPlatformNodes;
    private static final Map<Object, Boolean> reportedNodes = new HashMap<>();
    private static final Map<Object, Object[]> junit4Results = new HashMap<>();
    private static String openClass;

    /** For another run in the same JVM. */
    static synchronized void startOver(Recorder next) {
        recorder = next;
        openClass = null;
    }

    public static synchronized void executionStarted(Object node) {
        if (recorder.isInTest())
            return;
        openPlatformNodes++;
        boolean isTest = (Boolean) call(node, "isTest");
        reportedNodes.put(node, isTest);
        if (isTest)
            recorder.started(classOf(node), nameOf(node));
        else
            recorder.containerStarted();
    }

    public static synchronized void executionFinished(Object node, Object result) {
        Boolean isTest = reportedNodes.remove(node);
        if (isTest == null)
            return;
        openPlatformNodes--;
        String status = call(result, "getStatus").toString();
        String outcome = status.equals("FAILED") ? "failed" : status.equals("ABORTED") ? "skipped" : "passed";
        if (isTest || outcome.equals("failed"))
            recorder.ended(classOf(node), nameOf(node), outcome, (Throwable) call(result, "getThrowable"));
        if (!isTest)
            recorder.containerFinished();
    }

    public static synchronized void executionSkipped(Object node) {
        if (recorder.isInTest())
            return;
        Collection<?> children = (Collection<?>) call(node, "getChildren");
        if (children.isEmpty())
            recorder.ended(classOf(node), nameOf(node), "skipped", null);
        children.forEach(Listener::executionSkipped);
    }

    public static boolean passesOverNode(Object node) {
        boolean isMethod = isKind(call(node, "getSource"), "MethodSource") || (Boolean) call(node, "isTest");
        return isMethod && !recorder.isInTest() && !recorder.isChosen(classOf(node), nameOf(node));
    }

    private static String classOf(Object node) {
        for (Object outer = node; outer != null; outer = call(outer, "getParent")) {
            Object source = call(outer, "getSource");
            if (isKind(source, "ClassSource"))
                return (String) call(source, "getClassName");
        }
        Object parent = call(node, "getParent");
        return (String) call(parent == null ? node : parent, "getLegacyReportingName");
    }

    private static String nameOf(Object node) {
        if (isKind(call(node, "getSource"), "ClassSource") && !(Boolean) call(node, "isTest"))
            return classOf(node);
        String name = (String) call(node, "getLegacyReportingName");
        return name.endsWith("()") ? name.substring(0, name.length() - 2) : name;
    }

    private static boolean isKind(Object source, String kind) {
        return source != null && source.getClass().getSimpleName().equals(kind);
    }

    public static synchronized void runnerStarted(Object runner) {
        if (!isHeardElsewhere())
            enterClass((String) call(call(runner, "getTestClass"), "getName"));
    }

    static synchronized void enterClass(String name) {
        if (name.equals(openClass))
            return;
        if (openClass == null)
            recorder.containerStarted();
        else
            recorder.containerFinished();
        recorder.containerStarted();
        openClass = name;
    }

    public static synchronized void fireTestStarted(Object description) {
        if (isHeardElsewhere())
            return;
        enterClass((String) call(description, "getClassName"));
        junit4Results.put(description, new Object[] {"passed", null});
        recorder.started(openClass, methodOf(description));
    }

    public static synchronized void fireTestFailure(Object failure) {
        noteJUnit4Result(call(failure, "getDescription"), "failed", call(failure, "getException"));
    }

    public static synchronized void fireTestAssumptionFailed(Object failure) {
        noteJUnit4Result(call(failure, "getDescription"), "skipped", null);
    }

    public static synchronized void fireTestIgnored(Object description) {
        noteJUnit4Result(description, "skipped", null);
    }

    public static synchronized void fireTestFinished(Object description) {
        Object[] result = junit4Results.remove(description);
        if (result != null)
            endJUnit4(description, (String) result[0], result[1]);
    }

    public static boolean passesOverDescription(Object description) {
        return !recorder.isInTest()
            && !recorder.isChosen((String) call(description, "getClassName"), methodOf(description));
    }

    /** A class that fails as a whole, or an ignored test, has no start or finish. */
    private static void noteJUnit4Result(Object description, String outcome, Object thrown) {
        Object[] result = junit4Results.get(description);
        if (result != null && result[1] == null)
            junit4Results.put(description, new Object[] {outcome, thrown});
        else if (result == null && !isHeardElsewhere())
            endJUnit4(description, outcome, thrown);
    }

    private static void endJUnit4(Object description, String outcome, Object thrown) {
        recorder.ended((String) call(description, "getClassName"), methodOf(description), outcome, (Throwable) thrown);
    }

    private static String methodOf(Object description) {
        Object name = call(description, "getMethodName");
        return (String) (name == null ? call(description, "getClassName") : name);
    }

    static synchronized boolean isHeardElsewhere() {
        return openPlatformNodes > 0 || recorder.isInTest();
    }

    static boolean canCall(Object target, String name) {
        return find(target, name) != null;
    }

    /** Calls a getter, and unwraps an Optional. */
    static Object call(Object target, String name) {
        try {
            Method method = methods.computeIfAbsent(Arrays.asList(target.getClass(), name), key -> find(target, name));
            Object value = method.invoke(target);
            return value instanceof Optional ? ((Optional<?>) value).orElse(null) : value;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The most general declaration, as only JUnit's public types can be called from here. */
    private static Method find(Object target, String name) {
        Method found = null;
        List<Class<?>> types = new ArrayList<>(Arrays.asList(target.getClass()));
        for (int index = 0; index < types.size(); index++) {
            Class<?> type = types.get(index);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == 0
                    && (found == null || !found.getDeclaringClass().isInterface()))
                    found = method;
            }
            types.addAll(Arrays.asList(type.getInterfaces()));
            if (type.getSuperclass() != null)
                types.add(type.getSuperclass());
        }
        return found;
    }
}
