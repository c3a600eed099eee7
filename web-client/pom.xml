<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>twinpad</groupId>
    <artifactId>twinpad</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>web-client</artifactId>
  <description>The player in the browser: Java compiled by TeaVM, packed with the page</description>

  <dependencies>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>core</artifactId>
    </dependency>
  </dependencies>
</project>
