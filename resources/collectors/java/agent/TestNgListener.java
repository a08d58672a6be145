package faultline;

import static faultline.Listener.call;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Hears of TestNG's tests. It is a proxy for TestNG's interfaces, as it is compiled without them. */
public final class TestNgListener implements InvocationHandler {
    private final Recorder recorder = Listener.recorder;
    private final ClassLoader loader;
    /** The name of each result that has started and not ended. */
    private final Map<Object, String> names = new IdentityHashMap<>();
    /** How many rows of data each method has had. */
    private final Map<String, Integer> rows = new HashMap<>();
    /** For each method that TestNG is about to try again, the name of the test. */
    private final Map<String, String> retried = new HashMap<>();

    private TestNgListener(ClassLoader loader) {
        this.loader = loader;
    }

    /** The Weaver has TestNG call this as it begins a run. */
    public static void join(Object testNg) throws ReflectiveOperationException {
        // JUnit's platform can run TestNG, and then reports its tests itself.
        if (Listener.isHeardElsewhere() || Boolean.getBoolean("testng.mode.dryrun"))
            return;
        ClassLoader loader = testNg.getClass().getClassLoader();
        List<Class<?>> roles = new ArrayList<>();
        for (String name : new String[] {"ITestListener", "IInvokedMethodListener", "IConfigurationListener"})
            roles.add(loader.loadClass("org.testng." + name));
        // An interceptor can change the order of the tests, so there is one only if it is needed.
        if (Listener.recorder.leavesTestsOut())
            roles.add(loader.loadClass("org.testng.IMethodInterceptor"));
        Listener.recorder.forgoDescription();
        Object proxy = Proxy.newProxyInstance(loader, roles.toArray(new Class<?>[ 0 ]), new TestNgListener(loader));
        testNg.getClass().getMethod("addListener", Object.class).invoke(testNg, proxy);
    }

    @Override
    public synchronized Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        // Each event has a second form, with more arguments.
        switch (method.getName() + method.getParameterCount()) {
        case "intercept2":
            return chosenAmong((List<?>) arguments[0]);
        case "beforeInvocation2":
            beforeInvocation(arguments[1]);
            return null;
        case "afterInvocation2":
            if (isTearDown(call(arguments[1], "getMethod")))
                recorder.creditNobody();
            return null;
        case "onTestStart1":
            started(arguments[0]);
            return null;
        case "onTestSuccess1":
        case "onTestFailedButWithinSuccessPercentage1":
            ended(arguments[0], "passed");
            return null;
        case "onTestFailure1":
        case "onTestFailedWithTimeout1":
            ended(arguments[0], "failed");
            return null;
        case "onTestSkipped1":
            ended(arguments[0], "skipped");
            return null;
        case "onConfigurationFailure1":
            recorder.setUpFailed(classOf(arguments[0]), nameOf(arguments[0]), thrownBy(arguments[0]));
            return null;
        case "isEnabled0":
            return true;
        case "equals1":
            return proxy == arguments[0];
        case "hashCode0":
            return hashCode();
        case "toString0":
            return toString();
        default:
            return null;
        }
    }

    /** TestNG refuses to run a test without those that it depends on. */
    private List<Object> chosenAmong(List<?> instances) {
        Map<Object, Boolean> kept = new IdentityHashMap<>();
        List<Object> pending = new ArrayList<>();
        for (Object instance : instances) {
            if (recorder.isChosen(classOf(instance), nameOf(instance)))
                pending.add(instance);
        }
        while (!pending.isEmpty()) {
            Object next = pending.remove(pending.size() - 1);
            if (kept.put(next, true) == null)
                pending.addAll(neededBy(call(next, "getMethod"), instances));
        }
        List<Object> chosen = new ArrayList<>(instances);
        chosen.removeIf(instance -> !kept.containsKey(instance));
        return chosen;
    }

    private static List<Object> neededBy(Object method, List<?> instances) {
        List<Object> needed = new ArrayList<>();
        for (String pattern : (String[]) call(method, "getMethodsDependedUpon")) {
            String name = pattern.substring(pattern.replace(".*", "**").lastIndexOf('.') + 1);
            instances.stream().filter(other -> nameOf(other).matches(name)).forEach(needed::add);
        }
        for (String pattern : (String[]) call(method, "getGroupsDependedUpon")) {
            for (Object other : instances) {
                for (String group : (String[]) call(call(other, "getMethod"), "getGroups")) {
                    if (group.equals(pattern) || group.matches(pattern))
                        needed.add(other);
                }
            }
        }
        return needed;
    }

    private void beforeInvocation(Object result) throws Throwable {
        String name = names.get(result);
        if (name == null && !isTearDown(call(result, "getMethod")))
            Listener.enterClass(classOf(result));
        // Rows cannot be picked beforehand, and this one may be the one that hung.
        if (name != null && name.endsWith("]") && recorder.isSkipped(classOf(result), name))
            throw (Throwable) loader.loadClass("org.testng.SkipException").getConstructor(String.class).newInstance("");
    }

    private static boolean isTearDown(Object method) {
        return (Boolean) call(method, "isAfterMethodConfiguration") || (Boolean) call(method, "isAfterClassConfiguration");
    }

    private void started(Object result) {
        Listener.enterClass(classOf(result));
        names.put(result, nextNameOf(result));
        recorder.started(classOf(result), names.get(result));
    }

    private void ended(Object result, String outcome) {
        String name = names.containsKey(result) ? names.remove(result) : nextNameOf(result);
        boolean isRetry = retried.remove(keyOf(result)) != null;
        // A try that is to be repeated is reported as skipped.
        if (outcome.equals("skipped") && Listener.canCall(result, "wasRetried") && (Boolean) call(result, "wasRetried"))
            retried.put(keyOf(result), name);
        recorder.ended(classOf(result), name, isRetry && outcome.equals("passed") ? "flaky" : outcome, thrownBy(result));
    }

    /** A row of a data provider is known by its number, as in JUnit. */
    private String nextNameOf(Object result) {
        if (retried.containsKey(keyOf(result)))
            return retried.get(keyOf(result));
        Object[] parameters = (Object[]) call(result, "getParameters");
        boolean isRow = parameters != null && parameters.length > 0;
        return nameOf(result) + (isRow ? "[" + rows.merge(keyOf(result), 1, Integer::sum) + "]" : "");
    }

    private static Throwable thrownBy(Object result) {
        return (Throwable) call(result, "getThrowable");
    }

    private static String keyOf(Object result) {
        return classOf(result) + '.' + nameOf(result);
    }

    /** These two take a result, or a method's instance. */
    private static String classOf(Object holder) {
        return (String) call(call(call(holder, "getMethod"), "getTestClass"), "getName");
    }

    private static String nameOf(Object holder) {
        return (String) call(call(holder, "getMethod"), "getMethodName");
    }
}
