<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-ragdoll-example</artifactId>
  <description>The sample hero as a ragdoll in JBullet.</description>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-samples</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jbullet</artifactId>
      <version>1.0.3</version>
    </dependency>
    <!-- JBullet's API is written in these vectors, but it brings them only at run time. -->
    <dependency>
      <groupId>javax.vecmath</groupId>
      <artifactId>vecmath</artifactId>
      <version>1.5.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/game.jar</outputFile>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
