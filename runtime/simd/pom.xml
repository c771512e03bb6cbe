<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-simd</artifactId>
  <description>Vector API kernels, which core finds as a service.</description>

  <properties>
    <!-- Only the optimizing compiler turns the kernels into vector instructions. -->
    <test.jit>-XX:TieredStopAtLevel=4</test.jit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
