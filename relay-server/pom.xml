<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>twinpad</groupId>
    <artifactId>twinpad</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>relay-server</artifactId>
  <description>Lobbies, and the Javalin server that carries them and serves the page</description>

  <dependencies>
    <dependency>
      <groupId>twinpad</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <version>1.18.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>redis.clients</groupId>
      <artifactId>jedis</artifactId>
      <version>8.0.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <configuration>
          <parameter>
            <!-- The entry class, and the types that its signatures name. -->
            <includes>
              <include>twinpad.relay.RelayServer</include>
              <include>twinpad.relay.Settings</include>
              <include>twinpad.relay.Tls</include>
              <include>twinpad.relay.Turn</include>
              <include>twinpad.relay.lobby.Policy</include>
              <include>twinpad.relay.lobby.Limit</include>
            </includes>
          </parameter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
