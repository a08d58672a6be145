package faultline;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Arrays;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Puts a call to the Listener at the start of a few of JUnit's and TestNG's methods, as they are loaded. */
public final class Weaver implements ClassFileTransformer, Opcodes {
    private static final String LISTENER = "faultline/Listener";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String NOTIFIER = "org/junit/runner/notification/RunNotifier";
    private static final String RUNNER = "org/junit/runners/ParentRunner";
    private static final String ADAPTER = "org/junit/platform/launcher/core/ExecutionListenerAdapter";
    private static final String TASK = "org/junit/platform/engine/support/hierarchical/NodeTestTask";
    private static final String TESTNG = "org/testng/TestNG";

    @Override
    public byte[] transform(ClassLoader loader, String type, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (!Arrays.asList(NOTIFIER, RUNNER, ADAPTER, TASK, TESTNG).contains(type))
            return null;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(bytes).accept(new ClassVisitor(ASM9, writer) {
            private boolean hasFrames;

            @Override
            public void visit(int version, int access, String name, String signature, String base, String[] more) {
                hasFrames = (version & 0xffff) >= V1_6;
                super.visit(version, access, name, signature, base, more);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String descriptor, String sign, String[] thrown) {
                return new MethodVisitor(ASM9, super.visitMethod(access, name, descriptor, sign, thrown)) {
                    @Override
                    public void visitCode() {
                        super.visitCode();
                        weave(mv, type, name, hasFrames);
                    }
                };
            }
        }, 0);
        return writer.toByteArray();
    }

    private static void weave(MethodVisitor code, String type, String method, boolean hasFrames) {
        if (type.equals(NOTIFIER) && method.matches("fireTest(Started|Finished|Failure|AssumptionFailed|Ignored)")
            || type.equals(ADAPTER) && method.matches("execution(Started|Skipped)")) {
            code.visitVarInsn(ALOAD, 1);
            code.visitMethodInsn(INVOKESTATIC, LISTENER, method, "(" + OBJECT + ")V", false);
        } else if (type.equals(ADAPTER) && method.equals("executionFinished")) {
            code.visitVarInsn(ALOAD, 1);
            code.visitVarInsn(ALOAD, 2);
            code.visitMethodInsn(INVOKESTATIC, LISTENER, method, "(" + OBJECT + OBJECT + ")V", false);
        } else if (type.equals(RUNNER) && method.equals("run")) {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESTATIC, LISTENER, "runnerStarted", "(" + OBJECT + ")V", false);
        } else if (type.equals(RUNNER) && method.equals("runLeaf")) {
            code.visitVarInsn(ALOAD, 2);
            returnIf(code, "passesOverDescription", hasFrames);
        } else if (type.equals(TASK) && method.equals("execute")) {
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(GETFIELD, TASK, "testDescriptor", "Lorg/junit/platform/engine/TestDescriptor;");
            returnIf(code, "passesOverNode", hasFrames);
        } else if (type.equals(TESTNG) && method.equals("run")) {
            code.visitVarInsn(ALOAD, 0);
            code.visitMethodInsn(INVOKESTATIC, "faultline/TestNgListener", "join", "(" + OBJECT + ")V", false);
        }
    }

    private static void returnIf(MethodVisitor code, String question, boolean hasFrames) {
        Label proceed = new Label();
        code.visitMethodInsn(INVOKESTATIC, LISTENER, question, "(" + OBJECT + ")Z", false);
        code.visitJumpInsn(IFEQ, proceed);
        code.visitInsn(RETURN);
        code.visitLabel(proceed);
        if (hasFrames)
            code.visitFrame(F_SAME, 0, null, 0, null);
        // The method's own code may start with a frame too.
        code.visitInsn(NOP);
    }
}
