<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.karakuri</groupId>
    <artifactId>karakuri</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>karakuri-formats</artifactId>
  <description>Readers for the files that artists export.</description>

  <properties>
    <!-- .ci/consume also runs this module's tests on the oldest version that it supports. -->
    <jackson.version>2.23.0</jackson.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.karakuri</groupId>
      <artifactId>karakuri-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>
</project>
