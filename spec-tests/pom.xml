<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-spec-tests</artifactId>
  <description>Properties and scenarios, through the public API only.</description>

  <properties>
    <!-- There are only tests here, so there is no jar to install. -->
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-samples</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-simd</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
      <version>0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
          <!-- This order starts FramePathTest, the longest, in the first half. -->
          <runOrder>alphabetical</runOrder>
          <!-- Cold vector kernels allocate, so the tests that need them start a JVM of their own. -->
          <argLine>${test.jit} -XX:+UseSerialGC -Dkarakuri.kernels=scalar -Djava.awt.headless=true -Djdk.attach.allowAttachSelf -Djol.skipHotspotSAAttach=true -Djol.magicFieldOffset=true</argLine>
          <systemPropertyVariables>
            <jqwik.database>target/jqwik-database-${surefire.forkNumber}</jqwik.database>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
