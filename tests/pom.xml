<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>twinpad</groupId>
    <artifactId>twinpad</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tests</artifactId>
  <description>Tests that span modules: architecture, simulated networks, the jar and real browsers</description>

  <properties>
    <!-- Firefox and WebKit cannot be downloaded as Chromium can, so they run on request: -Pbrowsers. -->
    <excludedGroups>firefox,webkit</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>web-client</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>playwright</artifactId>
      <version>4.10.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-remote-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.zxing</groupId>
      <artifactId>core</artifactId>
      <version>3.5.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Games run in real time here, and a third test would starve them. -->
          <forkCount>2</forkCount>
          <!-- Tests that mostly wait then run beside tests that compute. -->
          <runOrder>random</runOrder>
          <runOrderRandomSeed>1</runOrderRandomSeed>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>browsers</id>
      <properties>
        <excludedGroups />
      </properties>
    </profile>
  </profiles>
</project>
