<!-- Has the project's Maven fetch JaCoCo. Build extensions are resolved without any plug-in. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>faultline</groupId>
  <artifactId>fetch</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <build>
    <extensions>
      <extension>
        <groupId>org.jacoco</groupId>
        <artifactId>org.jacoco.core</artifactId>
        <version>${faultline.jacoco}</version>
      </extension>
      <extension>
        <groupId>org.jacoco</groupId>
        <artifactId>org.jacoco.agent</artifactId>
        <version>${faultline.jacoco}</version>
      </extension>
    </extensions>
  </build>
</project>
